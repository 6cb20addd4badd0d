import { useEffect, useState, type ReactNode } from 'react';
import { DEALING } from '../../../narration/party.js';
import type { Match } from '../../../play/matches/match.js';
import { Die } from '../../components/Die.js';
import { MENU_KEYS } from '../../components/Frame.js';
import { ScenicPage } from '../../components/ScenicPage.js';
import { useTimer } from '../../hooks/useTimer.js';
import { useServices } from '../../services.js';

const DIE_HEIGHT = 6;
const TUMBLE_MS = 120;

/** Shown while Sensei looks for a fair deal. Keys typed meanwhile are kept for the game. */
export function Dealing({ match, given }: { match: Promise<Match>; given?: object }): ReactNode {
  const { terminal, navigation, settings } = useServices();
  const [frame, setFrame] = useState(0);
  useTimer(settings.speed === 'instant' ? undefined : TUMBLE_MS, () => setFrame(frame + 1));
  useEffect(() => {
    void match.then((dealt) => terminal.inTurn(() => navigation.go({ to: 'play', match: dealt, given })));
    return terminal.queue.hold();
  }, [match, given, navigation, terminal]);
  return (
    <ScenicPage
      title="Dealing"
      contentHeight={DIE_HEIGHT}
      prompt={DEALING}
      keys={[['Ctrl+C', 'quit'], ...MENU_KEYS]}
    >
      <Die face={1} height={DIE_HEIGHT} tumble={frame} />
    </ScenicPage>
  );
}

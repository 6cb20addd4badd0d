import { useEffect, useState, type ReactNode } from 'react';
import { DIE_FACES } from '#engine/luck/dice.js';
import { DEALING } from '#narration/room.js';
import type { Match } from '#play/matches/match.js';
import { TUMBLE_FRAMES } from '#ui/art/dice.js';
import { Die } from '#ui/components/Die.js';
import { ScenicPage } from '#ui/components/ScenicPage.js';
import { useTimer } from '#ui/hooks/useTimer.js';
import { BACK } from '#ui/input/actions.js';
import { commandKey } from '#ui/input/keymap.js';
import { useKeys } from '#ui/input/useKeys.js';
import { useServices } from '#ui/services.js';

const DIE_HEIGHT = 6;
const TUMBLE_MS = 120;

/** Shown while Sensei looks for a fair deal. Keys typed meanwhile are kept for the game, unless the first is to leave. */
export function Dealing({ match, given }: { match: Promise<Match>; given?: object }): ReactNode {
  const { terminal, navigation, settings, keymap } = useServices();
  const [frame, setFrame] = useState(0);
  useTimer(settings.speed === 'instant' ? undefined : TUMBLE_MS, () => setFrame(frame + 1));
  useKeys(({ is }) => is(BACK) && navigation.back());
  useEffect(() => {
    let isWanted = true;
    void match.then((dealt) =>
      terminal.schedule(() => isWanted && navigation.go({ to: 'play', match: dealt, given })),
    );
    const release = terminal.queue.hold(
      (input) => 'key' in input && keymap.keysOf(BACK).includes(commandKey(input.key)),
    );
    return () => {
      isWanted = false;
      release();
    };
  }, [match, given, navigation, terminal, keymap]);
  return (
    <ScenicPage title="Dealing" prompt={DEALING} keys={[[BACK, 'back']]}>
      <Die
        face={1 + (Math.floor(frame / TUMBLE_FRAMES) % DIE_FACES)}
        rows={DIE_HEIGHT - 2}
        room={{ width: 24, height: DIE_HEIGHT }}
        tumble={frame % TUMBLE_FRAMES}
      />
    </ScenicPage>
  );
}

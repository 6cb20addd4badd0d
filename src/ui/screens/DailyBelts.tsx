import type { ReactNode } from 'react';
import { BELTS, type Belt } from '#engine/belts.js';
import { DAILY_GAME } from '#engine/games/list.js';
import { localDate } from '#engine/util/dates.js';
import { narrators } from '#narration/games/list.js';
import { capitalized } from '#narration/words.js';
import { ownGamesOf } from '#play/records/records.js';
import { views } from '../games/list.js';
import { BeltPage } from '../gameScreen/BeltPage.js';
import { useRecords } from '../hooks/useRecords.js';
import { useScreenKeys } from '../input/useScreenKeys.js';
import { useServices } from '../services.js';
import { useTheme } from '../theme/theme.js';

/** Today has a battle at every belt. */
export function DailyBelts(): ReactNode {
  const { navigation } = useServices();
  const { claimed } = useTheme().glyphs;
  const { first, records } = useRecords();
  useScreenKeys(DAILY_GAME);

  const today = localDate(new Date());
  const markOf = (belt: Belt): string | undefined => {
    const attempt = records?.games.find(
      (record) => record.daily === today && (record.belt ?? 'white') === belt,
    );
    return attempt && (attempt.outcome === 'won' ? `${claimed} won` : (attempt.outcome ?? 'begun'));
  };
  const last = ownGamesOf(DAILY_GAME, first).find(({ puzzle }) => !puzzle);
  const entries = BELTS.map((belt) => ({
    label: capitalized(belt),
    about: narrators[DAILY_GAME].belts?.[belt],
    aside: markOf(belt),
    choose: () => navigation.go({ to: 'daily', belt }),
  }));
  const name = `daily belts ${last?.lastPlayedAt}`;
  return (
    <BeltPage
      title={`Daily ${today}`}
      scene={views[DAILY_GAME].scene}
      prompt="Which belt? Any of them keeps your streak."
      name={name}
      entries={entries}
      initialIndex={BELTS.indexOf(last?.belt ?? 'white')}
    />
  );
}

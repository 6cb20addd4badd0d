import type { ReactNode } from 'react';
import { BELTS, type Belt } from '../../engine/belts.js';
import type { GameId } from '../../engine/games/list.js';
import { narrators } from '../../narration/games/list.js';
import { capitalized } from '../../narration/words.js';
import type { GameTotals, Records } from '../../play/records/records.js';
import { CHOOSE_KEYS, MENU_KEYS, useBody } from '../components/Frame.js';
import { Menu, type MenuEntry } from '../components/Menu.js';
import { ScenicPage } from '../components/ScenicPage.js';
import { useRecords } from '../hooks/useRecords.js';
import { ACT } from '../input/actions.js';
import { useScreenKeys } from '../input/useKeys.js';
import { dim, GAP } from '../text/row.js';
import { useTheme } from '../theme/theme.js';

interface BeltPickerProps {
  game: GameId;
  /** The menu starts on the lowest belt not yet won, from this one up. */
  lowest: Belt;
  optionsEntry: MenuEntry;
  /** Listed after the belts. */
  more?: MenuEntry[];
  onPick(belt: Belt): void;
}

export function BeltPicker({ game, lowest, optionsEntry, more = [], onPick }: BeltPickerProps): ReactNode {
  const { claimed } = useTheme().glyphs;
  const { title, belts } = narrators[game];
  useScreenKeys(game);
  const { first, records, progress } = useRecords();

  const totalsIn = (known?: Records): GameTotals | undefined =>
    known?.totals.find((totals) => totals.game === game);
  const wonIn = (known?: Records): Belt[] => totalsIn(known)?.beltsWon ?? [];
  const markOf = (belt: Belt): string | undefined => {
    if (totalsIn(records)?.beltsWonAlone.includes(belt)) return `${claimed} won`;
    return wonIn(records).includes(belt) ? 'with help' : undefined;
  };
  const next = BELTS.findIndex(
    (belt, index) => index >= BELTS.indexOf(lowest) && !wonIn(first).includes(belt),
  );
  const entries: MenuEntry[] = [
    ...BELTS.map((belt) => ({
      label: capitalized(belt),
      about: belts?.[belt],
      aside: markOf(belt),
      choose: () => onPick(belt),
    })),
    ...more,
    optionsEntry,
  ];
  const name = `${game} belts ${wonIn(first).join()}`;
  return (
    <ScenicPage
      title={title}
      contentHeight={entries.length + 2}
      prompt={['Which belt will you wear?', GAP, progress && dim(`${progress} `)]}
      keys={[CHOOSE_KEYS, [ACT, 'start'], ...MENU_KEYS]}
    >
      <Menu
        key={name}
        name={name}
        entries={entries}
        width={Math.min(useBody().width - 1, 66)}
        initialIndex={next === -1 ? BELTS.length - 1 : next}
      />
    </ScenicPage>
  );
}

import type { ReactNode } from 'react';
import { BELTS, type Belt } from '#engine/belts.js';
import type { GameId } from '#engine/games/list.js';
import { narrators } from '#narration/games/list.js';
import { capitalized } from '#narration/words.js';
import type { GameRecord } from '#play/records/gameRecord.js';
import { ownGamesOf, type GameTotals, type Records } from '#play/records/records.js';
import type { Scene } from '../art/scenes.js';
import type { MenuEntry } from '../components/Menu.js';
import { useRecords } from '../hooks/useRecords.js';
import { useScreenKeys } from '../input/useScreenKeys.js';
import { useTheme } from '../theme/theme.js';
import { BeltPage } from './BeltPage.js';

interface BeltPickerProps {
  game: GameId;
  scene: Scene;

  optionsEntry: MenuEntry;
  /** Listed after the belts. If the game has dans, the first is the way to them. */
  more?: MenuEntry[];
  onPick(belt: Belt): void;
}

/** The latest game that was chosen by its belt. */
export function lastPlayed(game: GameId, records?: Records): GameRecord | undefined {
  return ownGamesOf(game, records).find(({ daily, puzzle }) => !daily && !puzzle);
}

export function BeltPicker({ game, scene, optionsEntry, more = [], onPick }: BeltPickerProps): ReactNode {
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
  const last = lastPlayed(game, first);
  const initialIndex = last?.dan ? BELTS.length : BELTS.indexOf(last?.belt ?? 'white');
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
  const name = `${game} belts ${initialIndex} ${last?.lastPlayedAt}`;
  return (
    <BeltPage
      title={title}
      scene={scene}
      prompt={`Which belt will you wear?${progress ? '' : ' White is the easiest.'}`}
      asides={[progress]}
      name={name}
      entries={entries}
      initialIndex={initialIndex}
    />
  );
}

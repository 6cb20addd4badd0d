import type { Belt } from '#engine/belts.js';
import { DAILY_GAME, GAME_IDS } from '#engine/games/list.js';
import { dailyWithSeed } from '#engine/luck/seeds.js';
import type { Intent } from '#play/intent.js';
import type { Launcher } from '#play/launcher.js';
import type { GameRecord } from '#play/records/gameRecord.js';
import { challengerIn, type OpenedSave, type SavedGame } from '#saves/format.js';
import { commandLine } from './commandLine.js';
import { dailyNarrator, narrators } from './games/list.js';
import type { DailyNarrator, MenuGroup, MenuListing } from './narrator.js';
import { counted } from './words.js';

export interface CatalogueEntry extends MenuListing {
  /** What to type for it in plain mode. One without a word is only for the full screen. */
  word?: string;
  group: MenuGroup;
  belts?: Record<Belt, string>;
  intent(belt?: Belt): Intent;
}

const DAILY: MenuListing = { title: 'Daily', tagline: "Today's battle, the same for all", duration: '4 min' };

export function gameTitle(save: SavedGame | GameRecord): string {
  const { game, daily, puzzle } = save;
  const isChallenge = 'turns' in save ? save.contest?.challenge : save.challenger;
  if (isChallenge) return 'Challenge';
  if ('turns' in save ? save.contest : save.contestant) return 'Contest';
  if (puzzle) return typeof puzzle === 'string' ? 'Puzzle' : `Puzzle ${puzzle.number}`;
  return daily ? `${DAILY.title} ${daily}` : narrators[game].title;
}

/** A game's title, with the sender of a challenge. */
export function fullTitle(save: SavedGame): string {
  const sender = challengerIn(save);
  return sender === undefined ? gameTitle(save) : `${gameTitle(save)} from ${sender}`;
}

export function continueEntry(launcher: Launcher, { save, outcome }: OpenedSave): CatalogueEntry {
  return {
    word: 'continue',
    title: 'Continue',
    group: 'Start here',
    tagline: `${gameTitle(save)}, ${outcome ? 'at the results' : `${counted(save.turns.length, 'move')} in`}`,
    // Read again, since another copy of the program may have played on while the menu stood open.
    intent() {
      const latest = launcher.storage.latestUnfinished();
      return latest && !(latest instanceof Promise)
        ? { to: 'play', match: launcher.resume(latest) }
        : { to: 'menu' };
    },
  };
}

/** All that can be played or opened. Both menus are made from this. */
export function catalogue(launcher: Launcher, latest?: OpenedSave): CatalogueEntry[] {
  return [
    ...(latest ? [continueEntry(launcher, latest)] : []),
    ...GAME_IDS.map((game): CatalogueEntry => ({
      ...narrators[game],
      word: game,
      intent: (belt) => ({ to: 'new', game, given: belt ? { belt } : {} }),
    })),
    {
      word: 'lessons',
      title: 'Lessons',
      tagline: 'Learn by playing, with a teacher at your side',
      duration: '2 min',
      group: 'Start here',
      intent: () => ({ to: 'lesson' }),
    },
    {
      word: 'puzzles',
      title: 'Puzzles',
      tagline: 'Castles that can be won for certain',
      duration: '3 min',
      group: 'Go deeper',
      intent: () => ({ to: 'puzzle' }),
    },
    {
      ...DAILY,
      word: 'daily',
      group: 'Go deeper',
      belts: narrators[DAILY_GAME].belts,
      intent: (belt) => ({ to: 'daily', belt }),
    },
    {
      title: 'Host a table',
      tagline: 'Friends join any game with ssh',
      group: 'Together',
      intent: () => ({ to: 'host' }),
    },
    {
      word: 'records',
      title: 'Records',
      tagline: 'Your progress, saved games and replays',
      group: 'Yours',
      intent: () => ({ to: 'records' }),
    },
    {
      title: 'Workshop',
      tagline: 'Make maps and castles of your own',
      group: 'Yours',
      intent: () => ({ to: 'edit' }),
    },
  ];
}

/** The command that plays the same deal on anyone's machine. */
export function commandFor(save: SavedGame): string | undefined {
  if (save.puzzle) return `ninja-tui puzzle ${save.puzzle.number}`;
  const flags = narrators[save.game].flags(save);
  const { belt = 'white' } = dailyWithSeed(save.seed) ?? {};
  const words = save.daily
    ? ['daily', '--date', save.daily, ...(belt === 'white' ? [] : ['--belt', belt])]
    : flags && [save.game, ...flags, '--seed', save.seed];
  return words && commandLine(words);
}

/** Only a daily has one. */
export const resultToShare: DailyNarrator['result'] = (save, review, style) =>
  save.daily && save.game === DAILY_GAME ? dailyNarrator.result(save, review, style) : [];

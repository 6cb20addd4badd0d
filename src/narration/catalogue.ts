import type { Belt } from '../engine/belts.js';
import { GAME_IDS, type GameId } from '../engine/games/list.js';
import { positionsOf, type Turn } from '../engine/history.js';
import type { Intent } from '../play/matches/intent.js';
import type { Lobby } from '../play/matches/lobby.js';
import { Match } from '../play/matches/match.js';
import { newSave } from '../play/matches/newGame.js';
import type { OpenedSave, SavedGame } from '../saves/format.js';
import { narrators } from './games/list.js';
import type { Billing, Lesson } from './narrator.js';
import { counted } from './words.js';

export interface CatalogueEntry extends Billing {
  /** What to type for it in plain mode. One without a word is only for the full screen. */
  word?: string;
  belts?: Record<Belt, string>;
  intent(belt?: Belt): Intent;
}

const DAILY: Billing = { title: 'Daily', tagline: "Today's puzzle, the same for all", duration: '4 min' };
const RECORDS: Billing = { title: 'Records', tagline: 'Saved games, replays and dice' };

export function gameTitle({ game, daily }: { game: GameId; daily?: string | null }): string {
  return daily ? `${DAILY.title} ${daily}` : narrators[game].title;
}

function continueEntry(lobby: Lobby, { save }: OpenedSave): CatalogueEntry {
  return {
    word: 'continue',
    title: 'Continue',
    tagline: `${gameTitle(save)}, ${counted(save.turns.length, 'move')} in`,
    // Read again, since another copy of the program may have played on while the menu stood open.
    intent() {
      const latest = lobby.folder.latestUnfinished();
      return latest ? { to: 'play', match: lobby.resume(latest) } : { to: 'menu' };
    },
  };
}

function lessonOf(game: GameId, { seed, setup, coach }: Lesson): Intent {
  const match = new Match(newSave(game, seed, setup));
  const turns = (moves: number): Turn[] => match.save.turns.slice(0, moves);
  return {
    to: 'play',
    match,
    coach: (moves) => coach(turns(moves), positionsOf(match.game, match.save), match.hintedAt),
  };
}

/** All that can be played or opened. Both menus are made from this. */
export function catalogue(lobby: Lobby): CatalogueEntry[] {
  const latest = lobby.folder.latestUnfinished();
  const lessons = GAME_IDS.flatMap((game) =>
    (narrators[game].lessons ?? []).map((lesson): CatalogueEntry => ({
      ...lesson,
      intent: () => lessonOf(game, lesson),
    })),
  );
  return [
    ...(latest ? [continueEntry(lobby, latest)] : []),
    ...GAME_IDS.map((game): CatalogueEntry => ({
      ...narrators[game],
      word: game,
      intent: (belt) => ({ to: 'new', game, given: belt ? { belt } : {} }),
    })),
    { ...DAILY, word: 'daily', intent: () => ({ to: 'daily' }) },
    ...lessons,
    { ...RECORDS, word: 'records', intent: () => ({ to: 'records' }) },
  ];
}

function shellWord(word: string): string {
  return /^[\w,./+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** The command that plays the same deal on anyone's machine. */
export function commandFor(save: SavedGame): string | undefined {
  const flags = narrators[save.game].flags(save);
  const words = save.daily
    ? ['daily', '--date', save.daily]
    : flags && [save.game, ...flags, '--seed', save.seed];
  return words && ['ninja-tui', ...words].map(shellWord).join(' ');
}

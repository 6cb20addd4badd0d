import type { Belt } from '#engine/belts.js';
import { dailyWithSeed } from '#engine/luck/seeds.js';
import type { SavedGame } from '#saves/format.js';
import { contestMetadata, type ContestBoard } from './contests.js';
import { puzzles } from './games/list.js';
import type { Match } from './matches/match.js';
import { nextSeed } from './matches/newGame.js';
import type { NewGamePlan } from './matches/plan.js';
import type { Visitor } from './room/visitor.js';

export type FrontEnd = 'plain' | 'screen';

export interface GameToPlay {
  match: Match;
  /** What its plan gave, which "play again" may keep. */
  given?: object;
  /** What Sensei says unasked after so many moves, as in a lesson. */
  coach?(moves: number, frontEnd: FrontEnd): string;
  /** Its number, if it is a lesson. */
  lesson?: number;
  isLastLesson?: boolean;
  /** Whether the player has chosen to go on alone with a game that was saved at a table. */
  isAwayFromRoom?: boolean;
}

export interface ContestToPlay extends GameToPlay {
  match: ContestBoard;
}

/** What the player has asked for. Each front end carries it out in its own way. */
export type Intent =
  | { to: 'menu' }
  | { to: 'records' }
  | { to: 'host'; saved?: Match }
  | ({ to: 'new' } & NewGamePlan)
  | ({ to: 'play' } & GameToPlay)
  | { to: 'daily'; date?: string; belt?: Belt }
  // Without a number, the list.
  | { to: 'puzzle' | 'lesson'; number?: number }
  | { to: 'edit'; file?: string }
  | { to: 'room'; visitor: Visitor }
  | { to: 'replay' | 'review'; save: SavedGame };

/** After a puzzle or a lesson that was won, "again" is the next one. */
export function playAgain({ match, given = {}, lesson }: GameToPlay, frontEnd: FrontEnd): Intent {
  const { game, save, outcome } = match;
  const step = outcome === 'won' ? 1 : 0;
  if (lesson) return { to: 'lesson', number: lesson + step };
  if (save.puzzle) {
    const number = save.puzzle.number + step;
    return { to: 'puzzle', number: number > puzzles().length ? undefined : number };
  }
  if (save.daily) return { to: 'daily', date: save.daily, belt: dailyWithSeed(save.seed)?.belt ?? 'white' };
  // Plain mode asks for the players again, as its fixed lines say. The full screen keeps them.
  const names = game.seating.players(match.state).flatMap(({ name, belt }) => (belt ? [] : name));
  const kept = {
    ...game.again(save.setup, given),
    ...(frontEnd === 'screen' && names.length > 0 && { names }),
  };
  const { name = '', bots, castles, seconds } = save.contest ?? {};
  const metadata = bots && contestMetadata({ name, bots, castles, seconds });
  return { to: 'new', game: save.game, given: kept, seed: nextSeed(save.seed), metadata };
}

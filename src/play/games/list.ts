import type { BattleMove } from '../../engine/games/battle/model.js';
import type { GameId } from '../../engine/games/list.js';
import { bundledPuzzles } from '../../engine/games/tactics/content/puzzles.js';
import { parOf } from '../../engine/games/tactics/sensei/advice.js';
import type { Puzzle } from '../../engine/puzzle.js';
import { lastCastle } from './campaign/jobs.js';
import { castleOdds, dealCastle, playRivals, scoreBoard } from './tactics/jobs.js';

/** The slow work that is one game's own. */
export const GAME_JOBS = { dealCastle, castleOdds, par: parOf, lastCastle, scoreBoard, playRivals };

export { challengeCode } from './tactics/jobs.js';
/** The move that gives a board of a contest up, if it is played until the board ends. */
export const GIVING_UP: BattleMove = { type: 'endDay' };

export const PUZZLE_GAME: GameId = 'tactics';
export const puzzles: () => Puzzle[] = bundledPuzzles;

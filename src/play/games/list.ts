import { prospectsOf } from '#engine/games/campaign/sensei/prospects.js';
import type { GameId } from '#engine/games/list.js';
import { bundledPuzzles } from '#engine/games/tactics/content/puzzles.js';
import { adviseTactics, parOf } from '#engine/games/tactics/sensei/advice.js';
import type { Puzzle } from '#engine/puzzle.js';
import { lastCastle } from './campaign/jobs.js';
import { castleOdds, dealCastle, playRivals, scoreBoard } from './tactics/jobs.js';

/** The slow work that is one game's own. */
export const GAME_JOBS = {
  dealCastle,
  adviseCastle: adviseTactics,
  castleOdds,
  par: parOf,
  lastCastle,
  prospects: prospectsOf,
  scoreBoard,
  playRivals,
};

export { challengeCode } from './tactics/jobs.js';

export const PUZZLE_GAME: GameId = 'tactics';
export const puzzles: () => Puzzle[] = bundledPuzzles;

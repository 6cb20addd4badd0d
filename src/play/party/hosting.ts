import { InputError } from '../../engine/util/errors.js';
import { parseWholeNumber } from '../../engine/util/text.js';
import type { Match } from '../matches/match.js';
import type { PartyPlan } from './party.js';

export const USUAL_PORT = 2222;
export const THIS_MACHINE = '127.0.0.1';
export const ANY_NETWORK = '0.0.0.0';

/** All that it takes to open a table. */
export interface Hosting {
  plan: PartyPlan;
  port: number;
  listen: string;
  /** The host's own. Without one, they are asked. */
  name?: string;
  isWatching?: boolean;
}

/** The plan for going on with a saved game. */
export function planToResume(match: Match): PartyPlan {
  if (!match.mode.mayBeHosted) throw new InputError('A puzzle is for one person, and cannot be hosted.');
  return { game: match.save.game, given: {}, match };
}

export function parsePort(text: string): number {
  return parseWholeNumber(text, 65_535, 0);
}

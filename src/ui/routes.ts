import type { GameId } from '#engine/games/list.js';
import type { Details } from '#narration/details.js';
import type { Intent } from '#play/intent.js';
import type { MatchOrPromise } from '#play/launcher.js';
import type { Match } from '#play/matches/match.js';

/** A page at which a screen can open the help. */
export type HelpTopic = GameId | 'workshop' | 'sensei' | 'table' | 'keys';

/** Somewhere to go: anything the command line can ask for, and the places that only the full screen has. */
export type Route =
  | Intent
  | { to: 'dealing'; match: Promise<Match>; given?: object }
  | { to: 'settings' | 'keys' }
  | { to: 'help'; topic: HelpTopic }
  | { to: 'details'; details: Details }
  | { to: 'name'; onName(name: string): void };

export interface Navigation {
  /** Leaves every open screen but the workshop. */
  go(route: Route): void;
  /** Opens a screen over this one, which is kept as it is. */
  push(route: Route): void;
  /** Returns to the screen underneath, or else to the menu. */
  back(): void;
}

export function routeToMatch(match: MatchOrPromise, given?: object): Route {
  return match instanceof Promise ? { to: 'dealing', match, given } : { to: 'play', match, given };
}

import type { GameId } from '../engine/game.js';
import type { Intent } from '../play/matches/intent.js';
import type { Dealt, Lobby } from '../play/matches/lobby.js';
import type { Match } from '../play/matches/match.js';

export type HelpTopic = GameId | 'keys' | 'sensei';

/** Somewhere to go: anything the command line can ask for, and the places that only the full screen has. */
export type Destination =
  | Exclude<Intent, { to: 'trail' | 'play' }>
  | (Extract<Intent, { to: 'trail' }> & { lastNames?: string[] })
  | (Extract<Intent, { to: 'play' }> & { keepsPlayers?: boolean })
  | { to: 'tactics' | 'campaign' | 'settings' | 'lesson' }
  | { to: 'help'; topic: HelpTopic };

/** A destination that is a screen. Those that only name a game have been dealt by now. */
export type Route =
  Exclude<Destination, { to: 'start' | 'daily' }> | { to: 'dealing'; match: Promise<Match> };

export interface Navigation {
  /** Leaves every open screen. */
  go(destination: Destination): void;
  /** Opens a screen over this one, which is kept as it is. */
  push(destination: Destination): void;
  /** Returns to the screen underneath, or else to the menu. */
  back(): void;
}

function routeToMatch(match: Dealt, keepsPlayers?: boolean): Route {
  return match instanceof Promise ? { to: 'dealing', match } : { to: 'play', match, keepsPlayers };
}

export function routeTo(destination: Destination, lobby: Lobby): Route {
  if (destination.to === 'start') return routeToMatch(lobby.start(destination.request));
  if (destination.to === 'daily') return routeToMatch(lobby.daily(destination.date));
  if (destination.to === 'quest' && destination.map) {
    const { map, team, seed } = destination;
    return routeToMatch(lobby.start({ game: 'quest', options: { map, team }, seed }));
  }
  if (destination.to === 'trail' && destination.names) {
    const { lines, names, seed } = destination;
    return routeToMatch(lobby.start({ game: 'trail', options: { ...lines, names }, seed }), true);
  }
  return destination;
}

import type { Game } from './game.js';
import type { GameTypes, History } from './types.js';
import { InputError } from './util/errors.js';

/** The position before the first move, then the position after each move. */
export function positionsOf<T extends GameTypes>(game: Game<T>, history: History<T>): T['state'][] {
  const fold = (state: T['state'], events: T['event'][]): T['state'] => events.reduce(game.evolve, state);
  const positions = [fold(game.start(history.setup), history.opening)];
  for (const turn of history.turns) positions.push(fold(positions[positions.length - 1], turn.events));
  return positions;
}

/** Folds a history that may have been damaged or edited, and returns its last position. It rolls nothing. */
export function auditHistory<T extends GameTypes>(game: Game<T>, history: History<T>): T['state'] {
  let state = game.start(history.setup);
  /** Only a move can start something. `moves` is how many these events have: one, or none for the opening. */
  const follow = (events: T['event'][], moves: 0 | 1, where: string): void => {
    for (const [index, event] of events.entries()) {
      const isUnprompted =
        index >= moves && (game.audit.needsMove?.(state, event) ?? game.audit.isAtRest(state));
      if (isUnprompted || game.outcome(state) || !game.audit.canFollow(state, event)) {
        throw new InputError(`event ${index + 1} of ${where} does not fit what came before it`);
      }
      state = game.evolve(state, event);
    }
    if (!game.audit.isAtRest(state)) throw new InputError(`${where} stops halfway`);
  };

  follow(history.opening, 0, 'the opening');
  for (const [index, { move, events }] of history.turns.entries()) {
    const where = `move ${index + 1}`;
    if (!game.audit.begins(move, events[0])) throw new InputError(`${where} does not match its events`);
    follow(events, 1, where);
  }
  return state;
}

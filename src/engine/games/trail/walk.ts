import type { Grade, Refusal, Tally } from '#engine/game.js';
import { NO_DICE } from '#engine/luck/dice.js';
import { peopleOf } from '#engine/players.js';
import { range } from '#engine/util/lists.js';
import type { Trail, TrailEvent, TrailSetup, TrailTypes } from './model.js';

// What Lantern Trail and Lantern Race have in common.

export function startWalk(setup: TrailSetup): Trail {
  const zeros = setup.names.map(() => 0);
  return { ...setup, boardSpace: zeros, score: zeros, seat: 0, round: 1, dice: NO_DICE, gone: [] };
}

export function seatsInPlay({ names, gone }: Trail): number[] {
  return range(names.length).filter((seat) => !gone.includes(seat));
}

export function nextTurnOf(trail: Trail): Pick<Trail, 'seat' | 'round'> {
  const seats = seatsInPlay(trail);
  const seat = seats.find((other) => other > trail.seat);
  return seat === undefined ? { seat: seats[0], round: trail.round + 1 } : { seat, round: trail.round };
}

export type WalkEvent = Extract<TrailEvent, { type: 'moved' | 'fortune' | 'left' }>;

export function evolveWalk<State extends Trail>(state: State, event: WalkEvent): State {
  const { player } = event;
  const { roll, boardSpace, score } = state;
  switch (event.type) {
    case 'moved':
      return {
        ...state,
        boardSpace: boardSpace.with(player, event.space),
        roll: roll && { ...roll, hasMoved: true },
      };
    case 'fortune': {
      const { line, points } = event;
      return {
        ...state,
        score: score.with(player, score[player] + points),
        roll: roll && { ...roll, fortune: { line, points } },
      };
    }
    case 'left':
      return { ...state, gone: [...state.gone, player] };
  }
}

export function canLeave(trail: Trail): boolean {
  return seatsInPlay(trail).length > 1;
}

export function leave(trail: Trail): WalkEvent[] | Refusal {
  return canLeave(trail)
    ? [{ type: 'left', player: trail.seat }]
    : { refused: 'The last player cannot leave.' };
}

export function leadingSeats(trail: Trail): number[] {
  const seats = seatsInPlay(trail);
  const top = Math.max(...seats.map((seat) => trail.score[seat]));
  return seats.filter((seat) => trail.score[seat] === top);
}

export function highestScore(trail: Trail): { names: string[]; score: number } {
  const seats = leadingSeats(trail);
  return { names: seats.map((seat) => trail.names[seat]), score: trail.score[seats[0]] };
}

export const walkGame = {
  isSlowToDeal: () => false,
  forfeits: (): boolean => false,
  grades: (): Grade[] => [],
  tally: (trail: Trail): Tally => ({
    subject: trail.names.join(', '),
    dice: trail.dice,
    scores: peopleOf(trail).flatMap((name, seat) =>
      trail.gone.includes(seat) ? [] : { name, score: trail.score[seat] },
    ),
  }),
  again: (setup: TrailSetup, given: Partial<TrailTypes['options']>): Partial<TrailTypes['options']> => ({
    good: setup.good,
    bad: setup.bad,
    bots: setup.bots,
    names: given.names,
  }),
};

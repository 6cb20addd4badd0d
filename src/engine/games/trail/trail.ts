import type { Audit, Game } from '#engine/game.js';
import { positionsOf } from '#engine/history.js';
import { countDice } from '#engine/luck/dice.js';
import { dealFortunes } from '#engine/luck/fortune.js';
import { dealPlayers } from '#engine/players.js';
import {
  trailEventSchema,
  trailMoveSchema,
  trailSetupSchema,
  type Trail,
  type TrailEvent,
  type TrailTypes,
} from './model.js';
import { seatEach } from './seating.js';
import { playerFinishedBoard, rollDice, spaceAfter } from './steps.js';
import { canLeave, evolveWalk, leadingSeats, leave, nextTurnOf, startWalk, walkGame } from './walk.js';

function evolve(state: Trail, event: TrailEvent): Trail {
  const { player } = event;
  if (event.type === 'finished') return { ...state, finisher: player };
  if (event.type === 'rolled') {
    const { face } = event;
    return { ...state, roll: { player, face, hasMoved: false }, dice: countDice(state.dice, [face]) };
  }
  const after = evolveWalk(state, event);
  return event.type === 'moved' ? after : { ...after, ...nextTurnOf(after) };
}

const audit: Audit<TrailTypes> = {
  canFollow(state, event) {
    const { roll, seat } = state;
    if (event.player !== seat) return false;
    if (!roll || roll.fortune) return event.type === 'rolled' || (event.type === 'left' && canLeave(state));
    if (!roll.hasMoved) return event.type === 'moved' && event.space === spaceAfter(state, roll.face);
    if (playerFinishedBoard(state.boardSpace[seat])) return event.type === 'finished';
    return event.type === 'fortune' && event.points !== 0;
  },
  begins: (move, event) => event.type === (move.type === 'roll' ? 'rolled' : 'left'),
  isAtRest: ({ roll, finisher }) => !roll || roll.fortune !== undefined || finisher !== undefined,
};

/** There are two honours: reaching the end, and the highest score. */
export function honoured(state: Trail): number[] {
  return [...new Set([state.finisher ?? [], leadingSeats(state)].flat())];
}

export const trail: Game<TrailTypes> = {
  ...walkGame,
  id: 'trail',
  schemas: { setup: trailSetupSchema, move: trailMoveSchema, event: trailEventSchema },
  audit,
  deal: (options, dealer) => ({ ...dealPlayers(options, 1, dealer), ...dealFortunes(options, dealer) }),
  start: startWalk,
  open: () => [],
  decide(state, move, random) {
    if (state.finisher !== undefined) return { refused: 'The game is over.' };
    return move.type === 'roll' ? rollDice(state, random) : leave(state);
  },
  evolve,
  seatsToMove: (state) => (state.finisher === undefined ? [state.seat] : []),
  seating: seatEach<TrailTypes>(
    1,
    (_state, bot) => ({ type: bot === 'removed' ? 'leave' : 'roll' }),
    honoured,
  ),
  legalMoves: (state) => (state.finisher === undefined ? [{ type: 'roll' }] : []),
  outcome: (state) => (state.finisher === undefined ? undefined : 'finished'),
  review(history) {
    const positions = positionsOf(trail, history)
      .slice(1)
      .filter((_, index) => history.turns[index].move.type === 'roll');
    const scoresOf = (seat: number): number[] =>
      positions.flatMap(({ roll, score }) => (roll?.player === seat ? [score[seat]] : []));
    return { players: history.setup.names.map((name, seat) => ({ name, scores: scoresOf(seat) })) };
  },
};

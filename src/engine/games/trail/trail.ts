import type { Audit, Game } from '../../game.js';
import { positionsOf } from '../../history.js';
import { countDice, NO_DICE } from '../../luck/dice.js';
import { dealFortunes } from '../../luck/fortune.js';
import {
  trailEventSchema,
  trailMoveSchema,
  trailSetupSchema,
  type Trail,
  type TrailEvent,
  type TrailTypes,
} from './model.js';
import { getPlayerNames } from './players.js';
import { playerFinishedBoard, rollDice, spaceAfter } from './steps.js';

function evolve(state: Trail, event: TrailEvent): Trail {
  const { player } = event;
  const { roll } = state;
  switch (event.type) {
    case 'rolled': {
      const { face } = event;
      return { ...state, roll: { player, face, hasMoved: false }, dice: countDice(state.dice, [face]) };
    }
    case 'moved': {
      const boardSpace = state.boardSpace.with(player, event.space);
      return { ...state, boardSpace, roll: roll && { ...roll, hasMoved: true } };
    }
    case 'fortune': {
      const { line, points } = event;
      const seat = (player + 1) % state.names.length;
      return {
        ...state,
        score: state.score.with(player, state.score[player] + points),
        roll: roll && { ...roll, fortune: { line, points } },
        seat,
        round: seat === 0 ? state.round + 1 : state.round,
      };
    }
    case 'finished':
      return { ...state, finisher: player };
  }
}

const audit: Audit<TrailTypes> = {
  canFollow(state, event) {
    const { roll, seat } = state;
    if (event.player !== seat) return false;
    if (!roll || roll.fortune) return event.type === 'rolled';
    if (!roll.hasMoved) return event.type === 'moved' && event.space === spaceAfter(state, roll.face);
    if (playerFinishedBoard(state.boardSpace[seat])) return event.type === 'finished';
    return event.type === 'fortune' && event.points !== 0;
  },
  begins: (_move, event) => event.type === 'rolled',
  isAtRest: ({ roll, finisher }) => !roll || roll.fortune !== undefined || finisher !== undefined,
};

export const trail: Game<TrailTypes> = {
  isSlowToDeal: false,
  schemas: { setup: trailSetupSchema, move: trailMoveSchema, event: trailEventSchema },
  audit,
  deal: (options, dealer) => ({ names: getPlayerNames(options.names), ...dealFortunes(options, dealer) }),
  start: (setup) => ({
    ...setup,
    boardSpace: setup.names.map(() => 0),
    score: setup.names.map(() => 0),
    seat: 0,
    round: 1,
    dice: NO_DICE,
  }),
  open: () => [],
  decide: (state, _move, random) =>
    state.finisher === undefined ? rollDice(state, random) : { refused: 'The game is over.' },
  evolve,
  seatsToMove: (state) => (state.finisher === undefined ? [state.seat] : []),
  legalMoves: (state) => (state.finisher === undefined ? [{ type: 'roll' }] : []),
  outcome: (state) => (state.finisher === undefined ? undefined : 'finished'),
  tally: ({ dice, names, score }) => ({
    subject: names.join(', '),
    dice,
    scores: names.map((name, seat) => ({ name, score: score[seat] })),
  }),
  review(history) {
    const positions = positionsOf(trail, history).slice(1);
    const scoresOf = (seat: number): number[] =>
      positions.flatMap(({ roll, score }) => (roll?.player === seat ? [score[seat]] : []));
    return { players: history.setup.names.map((name, seat) => ({ name, scores: scoresOf(seat) })) };
  },
  again: ({ names, good, bad }, given) => ({ good, bad, names: given.names, lastNames: names }),
};

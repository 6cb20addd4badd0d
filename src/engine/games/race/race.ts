import type { Game } from '#engine/game.js';
import { positionsOf } from '#engine/history.js';
import { dealFortunes } from '#engine/luck/fortune.js';
import { dealPlayers } from '#engine/players.js';
import { seatEach } from '../trail/seating.js';
import { leadingSeats, startWalk, walkGame } from '../trail/walk.js';
import { raceAudit } from './audit.js';
import { dealBoard } from './board.js';
import { evolveRace } from './evolve.js';
import { FEWEST_RACERS, raceEventSchema, raceMoveSchema, raceSetupSchema, type RaceTypes } from './model.js';
import { rivalFace } from './rivals.js';
import { decideRace, legalRaceMoves, rollForTurn } from './rules.js';
import { adviseRace } from './sensei/advice.js';
import { reviewRace } from './sensei/review.js';

export const race: Game<RaceTypes> = {
  ...walkGame,
  id: 'race',
  schemas: { setup: raceSetupSchema, move: raceMoveSchema, event: raceEventSchema },
  audit: raceAudit,
  deal: (options, dealer) => ({
    ...dealPlayers(options, FEWEST_RACERS, dealer),
    board: options.board ?? dealBoard(dealer.random('deal')),
    ...dealFortunes(options, dealer),
  }),
  start: (setup) => ({
    ...startWalk(setup),
    board: setup.board,
    phase: 'dealt',
    hand: [1, 1],
    left: 1,
    owing: [],
  }),
  open: (state, random) => [rollForTurn(state, random)],
  decide: decideRace,
  evolve: evolveRace,
  seatsToMove: ({ phase, seat }) => (phase === 'over' ? [] : [seat]),
  seating: seatEach<RaceTypes>(
    FEWEST_RACERS,
    (state, bot, random) => {
      if (bot === 'removed') return { type: 'leave' };
      return bot === 'black' ? undefined : { type: 'takeDie', face: rivalFace(state, bot, random) };
    },
    leadingSeats,
  ),
  legalMoves: legalRaceMoves,
  outcome: ({ phase }) => (phase === 'over' ? 'finished' : undefined),
  advise: adviseRace,
  review: (history) => reviewRace(positionsOf(race, history), history),
  again: (setup, given) => ({ ...walkGame.again(setup, given), board: given.board }),
};

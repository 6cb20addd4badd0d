import { isRefusal, type Refusal } from '#engine/game.js';
import { rollDie } from '#engine/luck/dice.js';
import { drawFortune } from '#engine/luck/fortune.js';
import type { Random } from '#engine/luck/random.js';
import { playerFinishedBoard, spaceAfter } from '../trail/steps.js';
import { leave, nextTurnOf } from '../trail/walk.js';
import { payersAt, worthOf } from './board.js';
import { evolveRace } from './evolve.js';
import { TOLL, UNIT, type Race, type RaceEvent, type RaceMove } from './model.js';

/** Whether the turn just taken closes the round in which someone reached the end. */
export function isLastTurn(race: Race): boolean {
  return race.finisher !== undefined && nextTurnOf(race).round > race.round;
}

/** The first turn is seat 0's, and every later one is the next seat's. */
export function comingTurn(race: Race): Pick<Race, 'seat' | 'round'> {
  return race.phase === 'dealt' ? { seat: 0, round: 1 } : nextTurnOf(race);
}

export function rollForTurn(race: Race, random: Random): RaceEvent {
  const { seat, round } = comingTurn(race);
  return {
    type: 'diceRolled',
    player: seat,
    dice: [round === 1 ? rollDie(random) : race.left, rollDie(random)],
  };
}

function takeDie(race: Race, face: number, random: Random): RaceEvent[] | Refusal {
  if (!race.hand.includes(face))
    return { refused: `The dice show ${race.hand.join(' and ')}. Take one of those.` };
  const player = race.seat;
  const space = spaceAfter(race, face);
  const points = worthOf(race.board, space) * UNIT;
  return [
    { type: 'dieTaken', player, face },
    { type: 'moved', player, space },
    playerFinishedBoard(space)
      ? { type: 'finished', player, points }
      : { type: 'fortune', player, points, line: drawFortune(race, points >= 0, random) },
    ...payersAt(race, space).map((from): RaceEvent => ({
      type: 'tollTaken',
      player,
      from,
      points: TOLL * UNIT,
    })),
  ];
}

export function decideRace(race: Race, move: RaceMove, random: Random): RaceEvent[] | Refusal {
  if (race.phase === 'over') return { refused: 'The game is over.' };
  const events = move.type === 'takeDie' ? takeDie(race, move.face, random) : leave(race);
  if (isRefusal(events)) return events;
  const after = events.reduce(evolveRace, race);
  return [...events, isLastTurn(after) ? { type: 'ended' } : rollForTurn(after, random)];
}

export function legalRaceMoves({ phase, hand }: Race): RaceMove[] {
  return phase === 'choosing' ? [...new Set(hand)].map((face) => ({ type: 'takeDie', face })) : [];
}

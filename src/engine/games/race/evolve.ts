import { countDice } from '#engine/luck/dice.js';
import { evolveWalk, nextTurnOf } from '../trail/walk.js';
import { dieLeft, payersAt } from './board.js';
import type { Race, RaceEvent } from './model.js';

function paid(score: number[], seat: number, points: number): number[] {
  return score.with(seat, score[seat] + points);
}

export function evolveRace(race: Race, event: RaceEvent): Race {
  switch (event.type) {
    case 'diceRolled': {
      const round = race.phase === 'dealt' ? 1 : nextTurnOf(race).round;
      const dice = countDice(race.dice, round === 1 ? event.dice : event.dice.slice(1));
      return {
        ...race,
        phase: 'choosing',
        seat: event.player,
        round,
        hand: event.dice,
        left: event.dice[0],
        dice,
      };
    }
    case 'dieTaken': {
      const { player, face } = event;
      return {
        ...race,
        phase: 'moving',
        roll: { player, face, hasMoved: false },
        left: dieLeft(race.hand, face),
      };
    }
    case 'moved':
      return { ...evolveWalk(race, event), phase: 'landing', owing: payersAt(race, event.space) };
    case 'fortune':
    case 'left':
      return { ...evolveWalk(race, event), phase: 'turnDone' };
    case 'tollTaken': {
      const { player, from, points } = event;
      return {
        ...race,
        score: paid(paid(race.score, player, points), from, -points),
        owing: race.owing.slice(1),
      };
    }
    case 'finished':
      return {
        ...race,
        phase: 'turnDone',
        score: paid(race.score, event.player, event.points),
        finisher: race.finisher ?? event.player,
      };
    case 'ended':
      return { ...race, phase: 'over' };
  }
}

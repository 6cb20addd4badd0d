import type { Audit } from '#engine/game.js';
import { playerFinishedBoard, spaceAfter } from '../trail/steps.js';
import { canLeave } from '../trail/walk.js';
import type { Race, RaceEvent, RaceTypes } from './model.js';
import { comingTurn, isLastTurn } from './rules.js';

function canFollow(race: Race, event: RaceEvent): boolean {
  const { phase, roll, owing } = race;
  const isBetweenTurns = (phase === 'turnDone' || phase === 'dealt') && owing.length === 0;
  if (event.type === 'ended') return isBetweenTurns && isLastTurn(race);
  if (event.type === 'diceRolled')
    return isBetweenTurns && !isLastTurn(race) && event.player === comingTurn(race).seat;
  if (event.player !== race.seat) return false;
  switch (event.type) {
    case 'dieTaken':
      return phase === 'choosing' && race.hand.includes(event.face);
    case 'left':
      return phase === 'choosing' && canLeave(race);
    case 'moved':
      return phase === 'moving' && event.space === spaceAfter(race, roll?.face ?? 0);
    case 'tollTaken':
      return phase === 'turnDone' && event.from === owing[0];
    default:
      return (
        phase === 'landing' && (event.type === 'finished') === playerFinishedBoard(race.boardSpace[race.seat])
      );
  }
}

export const raceAudit: Audit<RaceTypes> = {
  canFollow,
  begins: (move, event) =>
    move.type === 'leave' ? event.type === 'left' : event.type === 'dieTaken' && event.face === move.face,
  isAtRest: ({ phase }) => phase === 'choosing' || phase === 'over',
};

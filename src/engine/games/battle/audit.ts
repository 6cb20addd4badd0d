import type { Audit } from '#engine/game.js';
import type { Result } from '#engine/util/schemas.js';
import { isStanding } from './fighter.js';
import type { Battle, BattleEvent, Visit } from './model.js';
import { hasRule, movesAfterToday, ninjaById, readyNinjas, unclaimedSections } from './queries.js';
import type { BattleTypes } from './types.js';

function isWhole(battle: Battle): boolean {
  return unclaimedSections(battle).length === 0;
}

/**
 * When a battle ends is a rule, and so is taken on trust. The books say only that a castle taken whole is not lost, and
 * that any other can be won only if it is fought for lanterns.
 */
function fitsEnding(battle: Battle, result: Result): boolean {
  return isWhole(battle) ? result === 'won' : result === 'lost' || battle.stakes !== undefined;
}

function fitsBetweenVisits(battle: Battle, event: BattleEvent): boolean {
  if (event.type === 'ended') return fitsEnding(battle, event.result);
  if (isWhole(battle)) return false;
  const ready = readyNinjas(battle);
  if (battle.day === 0 || ready.length === 0)
    return event.type === 'morning' && event.day === battle.day + 1 && movesAfterToday(battle) > 0;
  if (event.type === 'dayEnded') return hasRule(battle, 'freeOrder');
  return (
    event.type === 'entered' &&
    ready.some((ninja) => ninja.id === event.ninja) &&
    event.opponents === battle.sections[event.section].numOpponents
  );
}

function fitsVisit(battle: Battle, { duel, ...visit }: Visit, event: BattleEvent): boolean {
  const ninja = ninjaById(battle.team, visit.ninja);
  const { playerOwns, numOpponents, captain } = battle.sections[visit.section];
  if (playerOwns) return event.type === 'alreadyOwned';
  if (event.type === 'guardLost') return !duel && battle.sections[event.section].numOpponents > 1;
  if (event.type === 'effect') return !duel && numOpponents > 0;
  if (numOpponents === 0) return event.type === 'claimed';
  if (!duel)
    return event.type === 'duelStarted' && event.isCaptain === Boolean(captain && numOpponents === 1);
  if (!isStanding(ninja)) return event.type === 'ninjaDefeated' && event.ninja === ninja.id;
  if (!isStanding(duel.opponent)) return event.type === 'opponentDefeated';
  if (event.type !== 'blow' || event.round !== duel.round + 1) return false;
  return event.ability === (event.striker === 'ninja' ? duel.opponent : ninja).ability - event.damage;
}

/** Checks the books, not the rules: who strikes, how hard, and when all is lost are taken on trust. */
export const battleAudit: Required<Audit<BattleTypes>> = {
  canFollow: (battle, event) =>
    battle.visit ? fitsVisit(battle, battle.visit, event) : fitsBetweenVisits(battle, event),

  begins: (move, event) =>
    move.type === 'send'
      ? event.type === 'entered' && event.ninja === move.ninja && event.section === move.section
      : event.type === 'dayEnded',

  needsMove: (_battle, { type }) => type === 'entered' || type === 'dayEnded',

  isAtRest: (battle) =>
    battle.result !== undefined ||
    (battle.day > 0 && !battle.visit && !isWhole(battle) && readyNinjas(battle).length > 0),
};

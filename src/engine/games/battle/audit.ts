import type { Audit } from '../../game.js';
import type { Result } from '../../util/schemas.js';
import { isStanding } from './fighter.js';
import type { Battle, BattleEvent, Visit } from './model.js';
import { hasRule, isUntouched, ninjaById, readyNinjas, unclaimedSections, verdictOn } from './queries.js';
import type { BattleTypes } from './types.js';

/**
 * A battle that is all or nothing ends by simple counting. When one for lanterns ends is a rule, and so is taken on
 * trust, as is the end of a battle in which nobody has moved.
 */
function countedVerdict(battle: Battle): Result | undefined {
  return battle.stakes || isUntouched(battle) ? undefined : verdictOn(battle);
}

function fitsBetweenVisits(battle: Battle, event: BattleEvent): boolean {
  const ready = readyNinjas(battle);
  const isWhole = unclaimedSections(battle).length === 0;
  const isTrusted = battle.stakes !== undefined || isUntouched(battle);
  if (isTrusted && event.type === 'ended')
    return event.result === 'won' ? battle.stakes !== undefined : !isWhole;
  if (battle.day === 0) return event.type === 'morning' && event.day === 1;
  const verdict = countedVerdict(battle);
  if (verdict) return event.type === 'ended' && event.result === verdict;
  if (ready.length === 0) return event.type === 'morning' && event.day === battle.day + 1;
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

/** Checks the books, not the rules: who strikes, and how hard, is taken on trust. */
export const battleAudit: Audit<BattleTypes> = {
  canFollow: (battle, event) =>
    battle.visit ? fitsVisit(battle, battle.visit, event) : fitsBetweenVisits(battle, event),

  begins: (move, event) =>
    move.type === 'send'
      ? event.type === 'entered' && event.ninja === move.ninja && event.section === move.section
      : event.type === 'dayEnded',

  isAtRest: (battle) =>
    battle.result !== undefined ||
    (battle.day > 0 && !battle.visit && !countedVerdict(battle) && readyNinjas(battle).length > 0),
};

import type { Random } from '../../luck/random.js';
import { drawFighter, duel, isStanding, type Fighter } from './duel.js';
import { evolveBattle } from './evolve.js';
import type { Battle, BattleEvent, Send } from './model.js';
import { ninjaById, readyNinjas, verdictOn } from './queries.js';

export function openBattle(): BattleEvent[] {
  return [{ type: 'morning', day: 1 }];
}

/** Sends a ninja in. It meets the guards one after another and any captain last, carrying its wounds along. */
export function visitSection(battle: Battle, move: Send, random: Random): BattleEvent[] {
  const { playerOwns, numOpponents, captain } = battle.sections[move.section];
  const events: BattleEvent[] = [
    { type: 'entered', ninja: move.ninja, section: move.section, opponents: numOpponents },
  ];
  if (playerOwns) return [...events, { type: 'alreadyOwned' }];

  let ninja: Fighter = ninjaById(battle.team, move.ninja);
  for (let left = numOpponents; left > 0; left--) {
    const opponent = captain && left === 1 ? captain : drawFighter(random);
    const fought = duel(ninja, opponent);
    events.push({ type: 'duelStarted', opponent, isCaptain: opponent === captain });
    events.push(...fought.blows.map((blow): BattleEvent => ({ type: 'blow', ...blow })));
    ninja = fought.ninja;
    if (!isStanding(ninja)) return [...events, { type: 'ninjaDefeated', ninja: move.ninja }];
    events.push({ type: 'opponentDefeated' });
  }
  return [...events, { type: 'claimed' }];
}

/** Adds what a move's events lead to: the end of the game, a new morning, or nothing. */
export function closeTurn(before: Battle, events: BattleEvent[]): BattleEvent[] {
  const battle = events.reduce(evolveBattle, before);
  const result = verdictOn(battle);
  if (result) return [...events, { type: 'ended', result }];
  return readyNinjas(battle).length > 0 ? events : [...events, { type: 'morning', day: battle.day + 1 }];
}

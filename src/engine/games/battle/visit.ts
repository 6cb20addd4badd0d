import type { Random } from '#engine/luck/random.js';
import { range } from '#engine/util/lists.js';
import { duel, type Stamina } from './duel.js';
import { drawFighter, type Fighter } from './fighter.js';
import { NEIGHBOURS } from './grid.js';
import type { Battle, BattleEvent, Send } from './model.js';
import { ninjaById } from './queries.js';
import {
  cancelling,
  felledBy,
  influencing,
  ninjaWith,
  sumOf,
  termsOf,
  type Influence,
  type Terms,
} from './terms.js';

function effectEvent({ effect, from }: Influence, ninja?: Fighter): BattleEvent {
  return { type: 'effect', effect, from, ...(ninja && { ninja }) };
}

function guardsLost(count: number, { effect }: Influence, section: number): BattleEvent[] {
  return range(count).map(() => ({ type: 'guardLost', effect, section }));
}

/** What happens to a ninja on her way in, one effect at a time. */
function entering(battle: Battle, { ninja, section }: Send, terms: Terms): BattleEvent[] {
  const rested = ninjaById(battle.originalTeam, ninja);
  const onScores = influencing(terms, 'performance', 'ability', 'arrows');
  return [
    { type: 'entered', ninja, section, opponents: battle.sections[section].numOpponents },
    ...cancelling(terms)
      .filter((influence) => !onScores.includes(influence))
      .map((influence) => effectEvent(influence)),
    ...onScores.map((influence, index) =>
      effectEvent(influence, ninjaWith(rested, sumOf(onScores.slice(0, index + 1)))),
    ),
    ...influencing(terms, 'flees')
      .slice(0, 1)
      .flatMap((cause) => guardsLost(terms.fled, cause, section)),
  ];
}

function claiming(battle: Battle, section: number, terms: Terms): BattleEvent[] {
  const felled = (cause: Influence): BattleEvent[] =>
    NEIGHBOURS[section].flatMap((next) =>
      guardsLost(felledBy(terms.changes.splash, battle.sections[next].numOpponents), cause, next),
    );
  return [...influencing(terms, 'splash').slice(0, 1).flatMap(felled), { type: 'claimed' }];
}

/** Sends a ninja in. She meets the guards one after another and any captain last, carrying her wounds along. */
export function visitSection(battle: Battle, move: Send, random: Random): BattleEvent[] {
  const terms = termsOf(battle, move);
  const events = entering(battle, move, terms);
  if (battle.sections[move.section].playerOwns) return [...events, { type: 'alreadyOwned' }];

  let stamina: Stamina = { ability: terms.ninja.ability, dodges: terms.changes.dodges };
  const survives = (opponent: Fighter, isCaptain: boolean): boolean => {
    const [blows, left] = duel(terms, stamina, opponent, isCaptain);
    stamina = left;
    events.push(
      { type: 'duelStarted', opponent, isCaptain },
      ...blows.map((blow): BattleEvent => ({ type: 'blow', ...blow })),
    );
    events.push(
      left.ability > 0 ? { type: 'opponentDefeated' } : { type: 'ninjaDefeated', ninja: move.ninja },
    );
    return left.ability > 0;
  };

  if (!range(terms.guards).every(() => survives(drawFighter(random), false))) return events;
  events.push(
    ...influencing(terms, 'captainPerformance', 'captainAbility').map((influence) => effectEvent(influence)),
  );
  if (terms.captain && !survives(terms.captain, true)) return events;
  return [...events, ...claiming(battle, move.section, terms)];
}

/** A visit as if it had gone so far, without a scratch: a claim, or a fall after fewer `kills`. It rolls nothing. */
export function imaginedVisit(battle: Battle, move: Send, kills?: number): BattleEvent[] {
  const { ninja, section } = move;
  const opponents = battle.sections[section].numOpponents;
  const fall: BattleEvent[] = [
    { type: 'duelStarted', opponent: { performance: 1, ability: 1 }, isCaptain: false },
    { type: 'blow', round: 1, striker: 'opponent', damage: 0, ability: 0 },
    { type: 'ninjaDefeated', ninja },
  ];
  return [
    { type: 'entered', ninja, section, opponents },
    ...range(kills ?? opponents).map((): BattleEvent => ({ type: 'opponentDefeated' })),
    ...(kills === undefined ? claiming(battle, section, termsOf(battle, move)) : fall),
  ];
}

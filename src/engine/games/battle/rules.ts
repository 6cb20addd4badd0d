import type { Game, Refusal } from '../../game.js';
import type { Random } from '../../luck/random.js';
import { range } from '../../util/lists.js';
import { battleAudit } from './audit.js';
import { drawFighter, duel, isStanding, type Fighter } from './duel.js';
import { evolveBattle } from './evolve.js';
import {
  SECTION_COUNT,
  type Battle,
  type BattleEvent,
  type BattleMove,
  type BattleTypes,
  type Send,
} from './model.js';
import { endingDayLoses, hasRule, ninjaById, readyNinjas, sectionName, verdictOn } from './queries.js';
import { oddsOfSending } from './sensei/fight.js';

/** Sends a ninja in. It meets the guards one after another and any captain last, carrying its wounds along. */
function visitSection(battle: Battle, move: Send, random: Random): BattleEvent[] {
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
function closeTurn(before: Battle, events: BattleEvent[]): BattleEvent[] {
  const battle = events.reduce(evolveBattle, before);
  const result = verdictOn(battle);
  if (result) return [...events, { type: 'ended', result }];
  return readyNinjas(battle).length > 0 ? events : [...events, { type: 'morning', day: battle.day + 1 }];
}

function objectionTo(battle: Battle, move: BattleMove): string | undefined {
  if (battle.result) return 'The game is over.';
  if (!hasRule(battle, 'freeOrder')) {
    const [next] = readyNinjas(battle);
    return move.type === 'send' && move.ninja === next.id ? undefined : `Ninja ${next.id} moves next.`;
  }
  if (move.type === 'endDay') return undefined;
  const { ninja, section } = move;
  if (!isStanding(ninjaById(battle.team, ninja))) return `Ninja ${ninja} is out of the fight. Send another.`;
  if (battle.sent.includes(ninja)) return `Ninja ${ninja} has been sent today. Send another.`;
  if (battle.sections[section].playerOwns) {
    return `Section ${sectionName(section)} is yours already. Choose an unclaimed one.`;
  }
  return undefined;
}

export function decideBattle(battle: Battle, move: BattleMove, random: Random): BattleEvent[] | Refusal {
  const refused = objectionTo(battle, move);
  if (refused) return { refused };
  return closeTurn(
    battle,
    move.type === 'send' ? visitSection(battle, move, random) : [{ type: 'dayEnded' }],
  );
}

export function legalBattleMoves(battle: Battle): BattleMove[] {
  const sends = battle.team.flatMap(({ id }) =>
    range(SECTION_COUNT).map((section): BattleMove => ({ type: 'send', ninja: id, section })),
  );
  return [...sends, { type: 'endDay' } as const].filter((move) => !objectionTo(battle, move));
}

function losesAtOnce(battle: Battle, move: BattleMove): boolean {
  if (move.type === 'endDay') return endingDayLoses(battle);
  const team = battle.team.with(move.ninja - 1, { ...ninjaById(battle.team, move.ninja), ability: 0 });
  return oddsOfSending(battle, move).claims === 0 && verdictOn({ ...battle, team }) === 'lost';
}

/** A hopeless fight is no slip where every other move loses as surely. */
export function forfeitsBattle(battle: Battle, move: BattleMove): boolean {
  if (objectionTo(battle, move) || !losesAtOnce(battle, move)) return false;
  return move.type === 'endDay' || legalBattleMoves(battle).some((other) => !losesAtOnce(battle, other));
}

/** What every game that is one battle has in common. */
export const battleGame = {
  audit: battleAudit,
  open: () => [{ type: 'morning', day: 1 }],
  decide: decideBattle,
  evolve: evolveBattle,
  seatsToMove: (battle) => (battle.result ? [] : [0]),
  legalMoves: legalBattleMoves,
  forfeits: forfeitsBattle,
  outcome: (battle) => battle.result,
  tally: (battle) => ({ subject: battle.map.name }),
} satisfies Partial<Game<BattleTypes>>;

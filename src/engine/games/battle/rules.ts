import type { Game, Refusal } from '#engine/game.js';
import type { Random } from '#engine/luck/random.js';
import { range } from '#engine/util/lists.js';
import { battleAudit } from './audit.js';
import { evolveBattle } from './evolve.js';
import { isStanding } from './fighter.js';
import { sectionName, SECTIONS } from './grid.js';
import { TEAM_SIZE, type Battle, type BattleEvent, type BattleMove } from './model.js';
import {
  effectsMet,
  endingDayLoses,
  hasRule,
  isDoomed,
  isRuinedWith,
  mayWithdraw,
  movesLeft,
  ninjaById,
  readyNinjas,
  unclaimedSections,
  verdictOn,
} from './queries.js';
import { claimChance, oddsOfSending } from './sensei/fight.js';
import { influencing, termsOf } from './terms.js';
import type { BattleTypes } from './types.js';
import { imaginedVisit, visitSection } from './visit.js';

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
  if (ninja > battle.team.length) return `There is no ninja ${ninja}. Send another.`;
  if (!isStanding(ninjaById(battle.team, ninja))) return `Ninja ${ninja} is out of the fight. Send another.`;
  if (battle.sent.includes(ninja)) return `Ninja ${ninja} has been sent today. Send another.`;
  if (battle.sections[section].playerOwns) {
    return `Section ${sectionName(section)} is yours already. Choose an unclaimed one.`;
  }
  const [gate] = influencing(termsOf(battle, move), 'shut');
  return (
    gate && `Section ${sectionName(section)} is shut. Take ${gate.from.map(sectionName).join(' and ')} first.`
  );
}

export function decideBattle(battle: Battle, move: BattleMove, random: Random): BattleEvent[] | Refusal {
  const refused = objectionTo(battle, move);
  if (refused) return { refused };
  return closeTurn(
    battle,
    move.type === 'send' ? visitSection(battle, move, random) : [{ type: 'dayEnded' }],
  );
}

/** A legal move as if it had succeeded, or as if she had fallen after so many `kills`. */
export function imaginedTurn(battle: Battle, move: BattleMove, kills?: number): BattleEvent[] {
  return closeTurn(
    battle,
    move.type === 'send' ? imaginedVisit(battle, move, kills) : [{ type: 'dayEnded' }],
  );
}

/** The position that a legal move would lead to if it succeeded. */
export function afterSuccess(battle: Battle, move: BattleMove): Battle {
  return imaginedTurn(battle, move).reduce(evolveBattle, battle);
}

/** The position that it is likeliest to lead to. */
export function afterLikeliest(battle: Battle, move: BattleMove): Battle {
  if (move.type === 'endDay' || claimChance(battle, move) >= 0.5) return afterSuccess(battle, move);
  const { falls } = oddsOfSending(battle, move);
  return imaginedTurn(battle, move, falls.indexOf(Math.max(...falls))).reduce(evolveBattle, battle);
}

const EVERY_MOVE: BattleMove[] = [
  ...range(TEAM_SIZE).flatMap((index) =>
    SECTIONS.map((section): BattleMove => ({ type: 'send', ninja: index + 1, section })),
  ),
  { type: 'endDay' },
];

export function legalBattleMoves(battle: Battle): BattleMove[] {
  return EVERY_MOVE.filter((move) => !objectionTo(battle, move));
}

function losesAtOnce(battle: Battle, move: BattleMove): boolean {
  if (move.type === 'endDay') return endingDayLoses(battle);
  const team = battle.team.with(move.ninja - 1, { ...ninjaById(battle.team, move.ninja), ability: 0 });
  const after = { ...battle, team };

  return oddsOfSending(battle, move).claims === 0 && isRuinedWith(after, movesLeft(after));
}

/** Whether anyone who has yet to move today could beat any captain, were his guards out of the way. */
export function canTakeMore(battle: Battle): boolean {
  const sections = battle.sections.map((section) => ({
    ...section,
    numOpponents: Math.min(1, section.numOpponents),
  }));
  return readyNinjas(battle).some(({ id }) =>
    unclaimedSections(battle).some(
      (section) => claimChance({ ...battle, sections }, { ninja: id, section }) > 0,
    ),
  );
}

/** A hopeless fight is no slip where every other move loses as surely. */
export function forfeitsBattle(battle: Battle, move: BattleMove): boolean {
  if (objectionTo(battle, move)) return false;
  if (move.type === 'endDay' && mayWithdraw(battle)) return canTakeMore(battle);
  if (!losesAtOnce(battle, move)) return false;
  return move.type === 'endDay' || legalBattleMoves(battle).some((other) => !losesAtOnce(battle, other));
}

export function openBattle(battle: Battle): BattleEvent[] {
  return [isDoomed(battle) ? { type: 'ended', result: 'lost' } : { type: 'morning', day: 1 }];
}

/** What every game that is one battle has in common. */
export const battleGame = {
  audit: battleAudit,

  open: openBattle,
  decide: decideBattle,
  evolve: evolveBattle,
  seatsToMove: (battle) => (battle.result ? [] : [0]),

  legalMoves: legalBattleMoves,
  forfeits: forfeitsBattle,
  outcome: (battle) => battle.result,
  tally: (battle) => ({ subject: battle.map.name, belt: battle.belt, met: effectsMet(battle) }),
} satisfies Partial<Game<BattleTypes>>;

/** The claim chance of each pencilled move when its turn comes. Ending the day cannot fail. */
export function chancesInPencil(battle: Battle, [move, ...rest]: BattleMove[]): number[] {
  if (!move) return [];
  return [
    move.type === 'send' ? claimChance(battle, move) : 1,
    ...chancesInPencil(afterSuccess(battle, move), rest),
  ];
}

export function objectionToPencil(imagined: Battle, move: BattleMove): string | undefined {
  return imagined.result ? 'The pencilled moves already end the battle.' : objectionTo(imagined, move);
}

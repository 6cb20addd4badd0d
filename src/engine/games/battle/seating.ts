import type { Position, Seating, Teamwork } from '#engine/seating.js';
import type { GameTypes } from '#engine/types.js';
import { range } from '#engine/util/lists.js';
import type { BattleLens } from './lens.js';
import { TEAM_SIZE, type Battle, type BattleMove } from './model.js';
import { endingDayLoses, hasRule, isSameMove, mayWithdraw, movesAfterToday } from './queries.js';
import { afterSuccess, objectionToPencil } from './rules.js';

/** The ninjas are dealt round the table, and anyone may end the day. */
export function battleShare(move: BattleMove): number | undefined {
  return move.type === 'send' ? move.ninja - 1 : undefined;
}

/** The steps of a plan that are still possible, in their order. A night that has come is no longer to be waited for. */
export function whatStands(battle: Battle, [first, ...rest]: BattleMove[]): BattleMove[] {
  if (!first) return [];
  const isPast = first.type === 'endDay' && movesAfterToday(battle) === 0;
  return isPast || objectionToPencil(battle, first)
    ? whatStands(battle, rest)
    : [first, ...whatStands(afterSuccess(battle, first), rest)];
}

function cutsAcross(move: BattleMove, plan: BattleMove[]): boolean {
  if (plan.length === 0 || isSameMove(move, plan[0])) return false;
  return (
    move.type === 'endDay' ||
    plan.some((step) => step.type === 'send' && (step.ninja === move.ninja || step.section === move.section))
  );
}

function teamworkThrough<T extends GameTypes>(lens: BattleLens<T>): Teamwork<T> {
  const inBattle = (moves: T['move'][]): BattleMove[] => moves.flatMap((move) => lens.move(move) ?? []);
  return {
    proposal(state, move) {
      const battle = lens.battle(state);
      if (!battle || battle.result || lens.move(move)?.type !== 'endDay' || !hasRule(battle, 'freeOrder'))
        return undefined;
      if (endingDayLoses(battle)) return 'give up';
      return mayWithdraw(battle) ? 'withdraw' : 'end the day';
    },
    cutsAcross: (move, plan) => inBattle([move]).some((own) => cutsAcross(own, inBattle(plan))),
    remainder(state, plan) {
      const battle = lens.battle(state);
      return battle ? whatStands(battle, inBattle(plan)).map(lens.wrap) : [];
    },
    isOpenChoice: (state) => lens.battle(state) === undefined,
  };
}

/** One team for several people. `shareOf` gives a move's number in the round of the table, unless it is anyone's. */
export function sharedTeam<T extends GameTypes>(
  lens: BattleLens<T>,
  shareOf: (move: T['move'], position: Position<T>) => number | undefined,
  isWon: (state: T['state']) => boolean = (state) => lens.battle(state)?.result === 'won',
): Seating<T> {
  return {
    about: 'The six ninjas are shared out.',
    mostRivals: 0,
    playerRange: () => [1, TEAM_SIZE],
    players: () => [],
    ownerOf(move, position) {
      const { present } = position;
      const share = shareOf(move, position);
      return share === undefined ? undefined : present[share % present.length];
    },
    ninjasFor: (people) =>
      range(people).map((place) =>
        range(TEAM_SIZE).flatMap((index) => (index % people === place ? index + 1 : [])),
      ),
    teamwork: teamworkThrough(lens),
    winners: ({ state, present }) => (isWon(state) ? present : []),
    standIn: { belt: 'black', isHint: true },
    botMove: () => undefined,
  };
}

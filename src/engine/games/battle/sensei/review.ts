import { isMistake, isTie, type Advice } from '#engine/advice.js';
import type { Game, Grade } from '#engine/game.js';
import { positionsOf } from '#engine/history.js';
import { COMPUTER } from '#engine/players.js';
import type { History } from '#engine/types.js';
import { maxBy, sum } from '#engine/util/lists.js';
import { evolveBattle } from '../evolve.js';
import { NEIGHBOURS } from '../grid.js';
import type { Battle, BattleEvent, BattleMove } from '../model.js';
import { isForLanterns, isSameMove, unclaimedSections } from '../queries.js';
import type { BattleReview, MoveReview } from '../review.js';
import type { BattleTypes } from '../types.js';
import { lineFrom, type Adviser } from './advice.js';
import { claimChance } from './fight.js';
import { lossFrom } from './insight.js';

export interface NumberedTurn {
  number: number;
  move: BattleMove;
  events: BattleEvent[];
  by?: string;
}

/** Another use for the same ninja says most about a mistake, then another way into the same section. */
function relevance(better: BattleMove, mistake: BattleMove): number {
  if (better.type === 'endDay' || mistake.type === 'endDay') return 0;
  if (better.ninja === mistake.ninja) return 3;
  return better.section === mistake.section
    ? 2
    : Number(NEIGHBOURS[mistake.section].includes(better.section));
}

function betterThan(mistake: BattleMove, advice: Advice<BattleMove>): BattleMove {
  const equals = advice.choices.filter(({ chance }) => isTie(chance ?? 0, advice.chance ?? 0));
  return maxBy(equals, ({ move }) => relevance(move, mistake)).move;
}

export function explain(
  advise: Adviser,
  battle: Battle,
  mistake: BattleMove,
  better: BattleMove,
): Partial<MoveReview> {
  const isHopeless = (move: BattleMove): boolean => move.type === 'send' && claimChance(battle, move) === 0;
  const wasHopeless = isHopeless(mistake) && !isHopeless(better);
  return { better, wasHopeless, loss: lossFrom(battle, mistake, lineFrom(advise, battle, better)) };
}

/** Whatever follows a solved position is solved too, so only the first can lack a chance. */
export function reviewTurns(advise: Adviser, first: Battle, turns: NumberedTurn[]): BattleReview | undefined {
  let battle = first;
  let advice = advise(battle);
  const start = advice.chance;
  if (start === null) return undefined;

  let result = start;
  let accuracy = 1;
  const moves = turns.map(({ number, move, events }, index): MoveReview => {
    const before = result;
    const value = advice.choices.find((choice) => isSameMove(choice.move, move))?.chance ?? before;
    const chosen = isTie(value, before) ? before : value;
    // A position that was already lost has no chance to keep a share of.
    if (before > 0) accuracy *= chosen / before;
    const best = chosen === before ? move : advice.choices[0].move;
    const lesson = chosen === before ? {} : explain(advise, battle, move, betterThan(move, advice));
    battle = events.reduce(evolveBattle, battle);
    advice = advise(battle);
    result = advice.chance ?? 0;
    return {
      number,
      turn: index + 1,
      move,
      best,
      skill: chosen - before,
      luck: result - chosen,
      chance: result,
      ...lesson,
    };
  });
  const total = (part: 'skill' | 'luck'): number => sum(moves.map((move) => move[part]));
  return {
    start,
    skill: total('skill'),
    luck: total('luck'),
    result,
    accuracy,
    moves,
    team: first.team,
    sections: first.sections,
    ...(first.stakes && { stakes: first.stakes }),
    ...(turns.length > 0 && turns.every(({ by }) => by === COMPUTER) && { isComputers: true }),
  };
}

function shareClaimed(first: Battle, last: Battle): number {
  return 1 - unclaimedSections(last).length / unclaimedSections(first).length;
}

export function reviewBattle(
  game: Game<BattleTypes>,
  advise: Adviser,
  history: History<BattleTypes>,
): BattleTypes['review'] {
  const positions = positionsOf(game, history);
  const turns = history.turns.flatMap((turn, index) => (turn.isTimeUp ? [] : { ...turn, number: index + 1 }));
  const last = positions[turns.length];
  const review = reviewTurns(advise, positions[0], turns);
  if (!review)
    return { start: null, skill: null, luck: null, accuracy: null, result: advise(last).chance, moves: [] };
  if (turns.length === history.turns.length) return review;
  return { ...review, accuracy: review.accuracy * shareClaimed(positions[0], last), isOutOfTime: true };
}

export interface Mistake<Review extends BattleReview = BattleReview> {
  battle: Review;
  move: MoveReview;
}

/** In lanterns, the least that can be shown. */
export const LEAST_SLIP = 0.01;

export function isSlip({ battle, move }: Mistake): boolean {
  return battle.stakes && isForLanterns(battle)
    ? -move.skill * battle.stakes.lanterns >= LEAST_SLIP
    : isMistake(move) || move.lanterns !== undefined;
}

export function costliestMove<Review extends BattleReview>(battles: Review[]): Mistake<Review> | undefined {
  const mistakes = battles.flatMap((battle) =>
    battle.moves.filter((move) => isSlip({ battle, move })).map((move) => ({ battle, move })),
  );
  const share = ({ battle, move }: Mistake): number =>
    (move.lanterns ?? 0) / (battle.stakes?.lanterns ?? 1) - move.skill;
  return mistakes.length > 0 ? maxBy(mistakes, share) : undefined;
}

/** For each battle that could be solved, how well it was played. */
export function gradesOf(reviews: BattleTypes['review'][], ownMoves?: number[]): Grade[] {
  return reviews.flatMap(({ skill, accuracy, moves }) => {
    if (skill === null) return [];
    if (!ownMoves) return { skillLost: Math.abs(skill), accuracy };
    const own = moves.filter(({ number }) => ownMoves.includes(number));
    const shareKept = ({ chance, luck, skill: lost }: MoveReview): number =>
      lost < 0 ? (chance - luck) / (chance - luck - lost) : 1;
    const grade = {
      skillLost: Math.abs(sum(own.map((move) => move.skill))),
      accuracy: own.reduce((kept, move) => kept * shareKept(move), 1),
    };
    return own.length > 0 ? grade : [];
  });
}

import { isTie } from '../../../advice.js';
import type { Game } from '../../../game.js';
import { positionsOf, type History } from '../../../history.js';
import { maxBy, sum } from '../../../util/lists.js';
import { campaign } from '../../campaign/campaign.js';
import type { CampaignTypes } from '../../campaign/model.js';
import type { TrailTypes } from '../../trail/model.js';
import { trail } from '../../trail/trail.js';
import { evolveBattle } from '../evolve.js';
import type { Battle, BattleEvent, BattleMove, BattleTypes } from '../model.js';
import { adviseBattle } from './advice.js';

export interface MoveReview {
  /** The move's number in the whole game, from 1. */
  number: number;
  move: BattleMove;
  best: BattleMove;
  /** The value of the move chosen minus the value of the position: never above 0. */
  skill: number;
  /** The value after the move minus the value of the move. */
  luck: number;
  /** The win chance after the move. */
  chance: number;
}

/** `start + skill + luck` is `result`. */
export interface BattleReview {
  start: number;
  skill: number;
  luck: number;
  result: number;
  moves: MoveReview[];
}

export type CastleReview = BattleReview & { castle: string; attempt: number };

export type Review =
  | { kind: 'battle'; battle: BattleReview }
  | { kind: 'tooLarge'; result: number | null }
  | { kind: 'run'; battles: CastleReview[] }
  | { kind: 'scores'; players: { name: string; scores: number[] }[] };

interface NumberedTurn {
  number: number;
  move: BattleMove;
  events: BattleEvent[];
}

function isSameMove(a: BattleMove, b: BattleMove): boolean {
  return a.type === 'send' && b.type === 'send'
    ? a.ninja === b.ninja && a.section === b.section
    : a.type === b.type;
}

/** Whatever follows a solved position is solved too, so only the first can lack a chance. */
function reviewTurns(first: Battle, turns: NumberedTurn[]): BattleReview | undefined {
  let battle = first;
  let advice = adviseBattle(battle);
  const start = advice.chance;
  if (start === null) return undefined;

  let result = start;
  const moves = turns.map(({ number, move, events }): MoveReview => {
    const before = result;
    const value = advice.choices.find((choice) => isSameMove(choice.move, move))?.chance ?? before;
    const chosen = isTie(value, before) ? before : value;
    const best = chosen === before ? move : advice.choices[0].move;
    battle = events.reduce(evolveBattle, battle);
    advice = adviseBattle(battle);
    result = advice.chance ?? 0;
    return { number, move, best, skill: chosen - before, luck: result - chosen, chance: result };
  });
  const total = (part: 'skill' | 'luck'): number => sum(moves.map((move) => move[part]));
  return { start, skill: total('skill'), luck: total('luck'), result, moves };
}

export function reviewBattle(game: Game<BattleTypes>, history: History<BattleTypes>): Review {
  const positions = positionsOf(game, history);
  const turns = history.turns.map((turn, index) => ({ ...turn, number: index + 1 }));
  const battle = reviewTurns(positions[0], turns);
  return battle
    ? { kind: 'battle', battle }
    : { kind: 'tooLarge', result: adviseBattle(positions[turns.length]).chance };
}

export function reviewRun(history: History<CampaignTypes>): Review {
  const positions = positionsOf(campaign, history);
  const fought: { first: Battle; attempt: number; turns: NumberedTurn[] }[] = [];
  for (const [index, { move, events }] of history.turns.entries()) {
    const { step } = positions[index + 1];
    if (events[0].type === 'battleStarted' && step.phase === 'battle') {
      fought.push({ first: step.battle, attempt: step.attempt, turns: [] });
    } else if (move.type === 'fight') {
      const battleEvents = events.flatMap((event) => (event.type === 'battle' ? [event.event] : []));
      fought.at(-1)?.turns.push({ number: index + 1, move: move.move, events: battleEvents });
    }
  }
  const battles = fought.flatMap(({ first, attempt, turns }) => {
    const review = reviewTurns(first, turns);
    return review ? [{ castle: first.map.name, attempt, ...review }] : [];
  });
  return { kind: 'run', battles };
}

/** Each player's score after each of their own turns. */
export function reviewScores(history: History<TrailTypes>): Review {
  const positions = positionsOf(trail, history);
  const players = history.setup.names.map((name, seat) => ({
    name,
    scores: positions.slice(1).flatMap((after) => (after.roll?.player === seat ? [after.score[seat]] : [])),
  }));
  return { kind: 'scores', players };
}

export function costliestMove(moves: MoveReview[]): MoveReview | undefined {
  const mistakes = moves.filter((move) => move.skill < 0);
  return mistakes.length > 0 ? maxBy(mistakes, (move) => -move.skill) : undefined;
}

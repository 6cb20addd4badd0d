import { isMistake } from '#engine/advice.js';
import { evolveBattle } from '#engine/games/battle/evolve.js';
import type { Battle } from '#engine/games/battle/model.js';
import { lanternsLost } from '#engine/games/battle/queries.js';
import type { BattleReview } from '#engine/games/battle/review.js';
import { explain, LEAST_SLIP, reviewTurns, type NumberedTurn } from '#engine/games/battle/sensei/review.js';
import { bestMoves, lanternsKept, rankMoves } from '#engine/games/tactics/sensei/advice.js';
import type { History } from '#engine/types.js';
import { CASTLE_BATTLE } from '../lens.js';
import type { Run } from '../model.js';
import type { CastleReview, LanternFigures, RoadReview } from '../review.js';
import { battleInPlay } from '../road.js';
import { legalRunMoves } from '../rules/decide.js';
import type { CampaignTypes } from '../types.js';
import { weighRoad } from './advice.js';
import { parAhead } from './outlook.js';

/** Sensei weighs the road in lanterns, so only a run that was played for them throughout has estimates. */
function reviewRoad(positions: Run[], { turns }: History<CampaignTypes>): RoadReview[] {
  if (!positions[turns.length].battles.every(({ stakes }) => stakes)) return [];
  return turns.flatMap(({ move }, index) => {
    const run = positions[index];
    const choices = run.step.phase === 'battle' || legalRunMoves(run).length < 2 ? [] : weighRoad(run);
    const chosen = choices.find((choice) => JSON.stringify(choice.move) === JSON.stringify(move));
    if (!chosen) return [];
    const lanterns = Math.min(run.lanterns, choices[0].worth - chosen.worth);
    const best = lanterns > 0 ? choices[0].move : move;
    return {
      number: index + 1,
      leg: run.leg,
      move,
      best,
      kind: run.step.phase,
      lanterns,
      cost: lanterns / run.lanterns,
    };
  });
}

export function reviewRun(positions: Run[], history: History<CampaignTypes>): CampaignTypes['review'] {
  return { battles: reviewCastles(positions, history), road: reviewRoad(positions, history) };
}

interface Siege {
  /** The run as the battle began. */
  gate: Run;
  first: Battle;
  turns: NumberedTurn[];
}

function siegesIn(positions: Run[], history: History<CampaignTypes>): Siege[] {
  const sieges: Siege[] = [];
  for (const [index, { move, events, by }] of history.turns.entries()) {
    const gate = positions[index + 1];
    const start = events.findIndex(({ type }) => type === 'battleStarted');
    const fought = (start === -1 ? events : events.slice(0, start)).flatMap(
      (event) => CASTLE_BATTLE.event(event) ?? [],
    );
    if (move.type === 'fight')
      sieges.at(-1)?.turns.push({ number: index + 1, move: move.move, events: fought, by });
    const first = start === -1 ? undefined : battleInPlay(gate);
    if (first) sieges.push({ gate, first, turns: [] });
  }
  return sieges;
}

function lanternFigures({ gate, first, turns }: Siege): Partial<LanternFigures> {
  if (!first.stakes) return {};
  const last = turns.flatMap(({ events }) => events).reduce(evolveBattle, first);
  return { lanterns: first.stakes.lanterns, par: parAhead(gate), lost: last.result ? lanternsLost(last) : 0 };
}

/** A lord's castle is reviewed for the win, which leaves out the lanterns that a move gives up and wins all the same. */
function withLanterns(review: BattleReview, { first, turns }: Siege): BattleReview {
  const { stakes } = first;
  if (stakes?.lord === undefined) return review;
  let next = first;
  const moves = review.moves.map((made, index) => {
    const battle = next;
    next = turns[index].events.reduce(evolveBattle, battle);
    if (isMistake(made)) return made;
    const [{ move: better }] = bestMoves(battle).choices;
    const lanterns = lanternsKept(battle, stakes, better) - lanternsKept(battle, stakes, made.move);
    return lanterns < LEAST_SLIP
      ? made
      : { ...made, lanterns, ...explain(bestMoves, battle, made.move, better) };
  });
  return { ...review, moves };
}

function reviewed(siege: Siege): CastleReview[] {
  const { gate, first, turns } = siege;
  const review = reviewTurns(rankMoves, first, turns);
  const attempt = 1 + gate.battles.filter(({ castle }) => castle === gate.leg).length;
  return review
    ? [{ castle: first.map.name, attempt, ...lanternFigures(siege), ...withLanterns(review, siege) }]
    : [];
}

export function reviewCastles(positions: Run[], history: History<CampaignTypes>): CastleReview[] {
  return siegesIn(positions, history).flatMap(reviewed);
}

/** The battle that ended last, without the wait for all that came before it. */
export function reviewLastCastle(
  positions: Run[],
  history: History<CampaignTypes>,
): CastleReview | undefined {
  return siegesIn(positions, history)
    .filter(({ turns }) => turns.some(({ events }) => events.at(-1)?.type === 'ended'))
    .slice(-1)
    .flatMap(reviewed)[0];
}

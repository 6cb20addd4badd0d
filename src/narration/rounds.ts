import { BELTS, type Belt } from '#engine/belts.js';
import { CONTEST_GAME, GAME_IDS, games, type GameId } from '#engine/games/list.js';
import { CASTLE_COUNTS, CASTLE_SECONDS, type ContestTerms } from '#engine/games/tactics/contest/standings.js';
import { MAX_PLAYERS } from '#engine/players.js';
import { range } from '#engine/util/lists.js';
import { parseWholeNumber } from '#engine/util/text.js';
import { USUAL_CASTLES, USUAL_SECONDS } from '#play/contests.js';
import { rivalsIn, type RoundPlan } from '#play/room/round.js';
import { narrators } from './games/list.js';

// What a host can choose to play, in a menu or in words.

export const CONTEST = 'contest';
export const ROUND_KINDS = [...GAME_IDS, CONTEST] as const;
export type RoundKind = (typeof ROUND_KINDS)[number];

export interface RoundChoice extends ContestTerms {
  kind: RoundKind;
  belt: Belt;
  bots: Belt[];
  noHints: boolean;
  /** With 0, there is no limit. Without it, the table's own holds. */
  turnSeconds?: number;
}

export function gameOf(kind: RoundKind): GameId {
  return kind === CONTEST ? CONTEST_GAME : kind;
}

export function kindTitle(kind: RoundKind): string {
  return kind === CONTEST ? 'Contest' : narrators[kind].title;
}

export function kindAbout(kind: RoundKind): string {
  return kind === CONTEST
    ? 'The same castles for all. The most accurate play wins.'
    : games[kind].seating.about;
}

export function mostRivalsIn(kind: RoundKind): number {
  return kind === CONTEST ? MAX_PLAYERS - 1 : games[kind].seating.mostRivals;
}

/** Whether a rival's belt makes any difference. */
export function hasChoices(kind: RoundKind): boolean {
  return games[gameOf(kind)].advise !== undefined;
}

/** Rivals whose belts mean nothing take them in turn, for the sake of their names and looks. */
export function anyRivals(count: number): Belt[] {
  return range(count).map((index) => BELTS[index % BELTS.length]);
}

/** In a dice game everyone waits for each turn, so one idle guest would hold up all the others. */
const DICE_TURN_SECONDS = 30;

/** Where the menus start. A game in which people play against each other starts with hints off. */
export function firstChoice(kind: RoundKind, usualTurnSeconds?: number): RoundChoice {
  const terms = kind === CONTEST && { castles: USUAL_CASTLES, seconds: USUAL_SECONDS };
  const isRivalry = mostRivalsIn(kind) > 0;
  const turnSeconds = usualTurnSeconds ?? (isRivalry && kind !== CONTEST ? DICE_TURN_SECONDS : 0);
  return { kind, belt: 'green', bots: [], noHints: isRivalry, turnSeconds, ...terms };
}

export function planOf({ kind, belt, bots, ...terms }: RoundChoice): RoundPlan {
  const game = gameOf(kind);
  const given = { ...narrators[game].defaultOptions?.(belt), ...(mostRivalsIn(kind) > 0 && { bots }) };
  return { game, given, isContest: kind === CONTEST, ...terms };
}

export function choiceOf(plan: RoundPlan): RoundChoice {
  const { belt = 'white' } = plan.given as { belt?: Belt };
  return {
    kind: plan.isContest ? CONTEST : plan.game,
    belt,
    bots: rivalsIn(plan),
    noHints: plan.noHints ?? false,
    turnSeconds: plan.turnSeconds,
    castles: plan.castles,
    seconds: plan.seconds,
  };
}

export function roundTitle(plan: RoundPlan): string {
  return kindTitle(choiceOf(plan).kind);
}

export function parseCastles(text: string): number {
  return parseWholeNumber(text, CASTLE_COUNTS[1], CASTLE_COUNTS[0]);
}

export function parseSeconds(text: string): number {
  return parseWholeNumber(text, CASTLE_SECONDS[1], CASTLE_SECONDS[0]);
}

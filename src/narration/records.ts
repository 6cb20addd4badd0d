import { localDate } from '#engine/util/dates.js';
import { sum } from '#engine/util/lists.js';
import { puzzles } from '#play/games/list.js';
import type { ClanBest } from '#play/records/clanBests.js';
import type { GameRecord } from '#play/records/gameRecord.js';
import type { GameTotals, Records } from '#play/records/records.js';
import { COLLECTIONS } from './games/list.js';
import { capitalized, counted, listed, percent, withCommas } from './words.js';

/** Fair dice exceed this chi-squared (five degrees of freedom) one time in twenty. */
const UNUSUAL_SPREAD = 11.07;
/** The test needs about five expected rolls of each face. */
const ENOUGH_ROLLS = 30;

export function recordDate(record: GameRecord): string {
  return localDate(new Date(record.lastPlayedAt));
}

/** In a contest it is the place that counts, and not whether the castle fell. */
export function recordResult({ outcome, contestant, place }: GameRecord): string {
  if (!outcome) return 'unfinished';
  if (contestant === null) return outcome;
  return place === null ? 'finished' : `place ${place}`;
}

/** The most telling first, since a narrow list drops the rest. */
export function recordTags(record: GameRecord): string[] {
  const { belt, dan, lanterns, winners, contestant, challenger, hints, guestsOnly, notPlayed } = record;
  const isPractice = record.practice && !record.puzzle && !contestant && !guestsOnly && !notPlayed;
  return [
    isPractice && 'practice',
    notPlayed && 'not your play',
    hints > 0 && counted(hints, 'hint'),
    dan ? `dan ${dan}` : belt && belt !== 'white' && `${belt} belt`,
    record.outcome === 'lost' && record.castles !== null
      ? `${counted(record.castles, 'castle')} and ${counted(record.sections ?? 0, 'section')}`
      : lanterns !== null && `${counted(lanterns, 'lantern')} left`,
    winners.length > 0 && `won by ${listed(winners)}`,
    contestant,
    challenger && `from ${challenger}`,
    guestsOnly && 'guests only',
  ].filter((mark) => typeof mark === 'string');
}

export function totalsSentence({ finished, won, winRate }: GameTotals, isTerse: boolean = false): string {
  if (winRate === null) return `${finished} finished`;
  return `won ${won} of ${finished}${isTerse ? '' : ` (${percent(winRate)})`}`;
}

export function streakSentence({ current, best }: Records['dailyStreak']): string {
  return `${current} (best ${best})`;
}

export function diceVerdict({ rolled, expected }: Records['dice']): string {
  const rolls = sum(rolled);
  if (rolls < ENOUGH_ROLLS) return `${counted(rolls, 'roll')}: too few to judge.`;
  const spread = sum(rolled.map((count) => (count - expected) ** 2 / expected));
  return `${counted(rolls, 'roll')}: ${spread > UNUSUAL_SPREAD ? 'uneven, as 1 in 20 is.' : 'looks fair.'}`;
}

/** A quick reading says nothing. */
const PROGRESS_MS = 500;

export function readingSentence(done: number, total: number): string {
  return `Reading saved games: ${withCommas(done)} of ${withCommas(total)}...`;
}

export function everySoOften(say: (progress: string) => void): (done: number, total: number) => void {
  let last = performance.now();
  return (done, total) => {
    if (performance.now() - last < PROGRESS_MS) return;
    last = performance.now();
    say(readingSentence(done, total));
  };
}

export function puzzlesSentence({ solved, withoutHints }: Records['puzzles']): string {
  return `${solved.length} of ${puzzles().length}${solved.length > 0 ? `, ${withoutHints.length} without hints` : ''}`;
}

/** Over the latest few battles, and the few before, so that a change shows. */
export function accuracyTrend(accuracies: number[]): string {
  const mean = (values: number[]): string => percent(sum(values) / values.length);
  if (accuracies.length === 0) return 'No battle is finished yet.';
  const half = Math.floor(accuracies.length / 2);
  const lately = mean(accuracies.slice(-half));
  const before = mean(accuracies.slice(0, -half || undefined));
  if (half < 2 || lately === before) return `${mean(accuracies)} on average.`;
  return `${lately} lately, and ${before} before.`;
}

/** The highest belt won alone, and any higher one that took hints or a second go. */
export function beltsSentence({ beltsWon, beltsWonAlone }: GameTotals): string {
  const alone = beltsWonAlone.at(-1);
  const highest = beltsWon.at(-1);
  return (
    [alone && `${alone} belt`, highest !== alone && `${highest} with help`].filter(Boolean).join(', ') ||
    'no belt yet'
  );
}

export interface Collection {
  kind: string;
  labels: string[];
  total: number;
}

export function collections(met: string[]): Collection[] {
  return Object.entries(COLLECTIONS).map(([kind, names]) => ({
    kind,
    labels: names.filter((name) => met.includes(name)).map(capitalized),
    total: names.length,
  }));
}

export function clanBestWords({ belt, dan, score }: ClanBest): string {
  return `${dan > 0 ? `dan ${dan}` : belt}, ${counted(score, 'lantern')}`;
}

import { BELTS, type Belt } from '#engine/belts.js';
import type { Grade, Tally } from '#engine/game.js';
import { GAME_IDS, type GameId } from '#engine/games/list.js';
import { DIE_FACES, NO_DICE } from '#engine/luck/dice.js';
import { dayNumber } from '#engine/util/dates.js';
import { sum } from '#engine/util/lists.js';
import { clanBests, type ClanBest } from './clanBests.js';
import type { GameRecord } from './gameRecord.js';
import { SeenDeals } from './seenDeals.js';
import { BATTLES_GRADED, type Summary } from './summaries.js';

const BEST_SCORES = 5;

export interface GameTotals {
  game: GameId;
  finished: number;
  won: number;
  /** Null until a game has been won or lost. */
  winRate: number | null;
  fewestMovesToWin: number | null;
  beltsWon: Belt[];
  /** Those of them that have been won without a hint, at a first meeting with the deal. */
  beltsWonAlone: Belt[];
}

/** Derived from the saves, so there is no second store to fall out of step. */
export interface Records {
  /** Newest first. */
  games: GameRecord[];
  practice: GameRecord[];
  totals: GameTotals[];
  /** Highest first. */
  clans: ClanBest[];
  /** By their IDs. */
  puzzles: { solved: string[]; withoutHints: string[] };
  /** The win chance that the player's choices gave up in each of the latest battles, oldest first. */
  skillLost: number[];
  /** Of the same battles. */
  accuracy: number[];
  /** The names of the arts, roles, relics and rules met so far. */
  met: string[];
  bestScores: { name: string; score: number }[];
  dailyStreak: { current: number; best: number };
  dice: { rolled: number[]; expected: number };
  /** What is wrong with each save that could not be read. */
  problems: string[];
}

function newestFirst(records: GameRecord[]): GameRecord[] {
  return records
    .map((record) => ({ record, time: Date.parse(record.lastPlayedAt) }))
    .sort((a, b) => b.time - a.time)
    .map(({ record }) => record);
}

/** Every game, practice or not, newest first. */
export function allGamesIn(records?: Records): GameRecord[] {
  return records ? newestFirst([...records.games, ...records.practice]) : [];
}

/** The games of one kind that this computer's own player took part in, newest first. */
export function ownGamesOf(game: GameId, records?: Records): GameRecord[] {
  return allGamesIn(records).filter((record) => record.game === game && !record.guestsOnly);
}

function beltsOf(wins: Summary['record'][]): Belt[] {
  return BELTS.filter((belt) => wins.some((record) => record.belt === belt && !record.daily));
}

function totalsOf(game: GameId, records: GameRecord[], wonAlone: Summary[]): GameTotals {
  const finished = records.filter((record) => record.game === game && record.finished);
  const wins = finished.filter((record) => record.outcome === 'won');
  const decided = finished.filter((record) => record.outcome !== 'finished');
  return {
    game,
    finished: finished.length,
    won: wins.length,
    winRate: decided.length > 0 ? wins.length / decided.length : null,
    fewestMovesToWin: wins.length > 0 ? Math.min(...wins.map((record) => record.moves)) : null,
    beltsWon: beltsOf(wins),
    beltsWonAlone: beltsOf(wonAlone.flatMap(({ record }) => (record.game === game ? record : []))),
  };
}

/** Runs of dates whose daily was played to its end. Today's can still be played, so it breaks nothing yet. */
export function dailyStreak(dates: string[], today: string): Records['dailyStreak'] {
  const now = dayNumber(today);
  const days = new Set(dates.map(dayNumber).filter((day) => day <= now));
  const runEndingOn = (day: number): number => {
    let length = 0;
    while (days.has(day - length)) length++;
    return length;
  };
  return {
    current: runEndingOn(now) || runEndingOn(now - 1),
    best: Math.max(0, ...[...days].map(runEndingOn)),
  };
}

export type FiledSummary = [file: string, summary: Summary];

/** A hint is not forgotten by opening the puzzle afresh, or by deleting the attempt in which it was asked for. */
function solvedUnaided(summaries: Summary[], removed: Summary[]): GameRecord['puzzle'][] {
  const hinted = [...summaries, ...removed].filter(({ record }) => record.puzzle && record.hints > 0);
  const isAided = ({ puzzle, lastPlayedAt }: Summary['record']): boolean =>
    hinted.some(
      ({ record, startedAt }) =>
        record.puzzle === puzzle && Date.parse(startedAt) <= Date.parse(lastPlayedAt),
    );
  return summaries.flatMap(({ record }) =>
    record.outcome === 'won' && record.puzzle && record.hints === 0 && !isAided(record) ? record.puzzle : [],
  );
}

export function recordsOf(summaries: FiledSummary[], today: string, removed: Summary[] = []): Records {
  const found: GameRecord[] = [];
  const scores: NonNullable<Tally['scores']> = [];
  let rolled = NO_DICE;
  const met = new Set<string>();
  const gradesIn = new Map<string, Grade[] | undefined>();
  for (const [file, { record, ...tally }] of summaries) {
    found.push({ file, ...record });
    if (!record.guestsOnly) tally.met?.forEach((effect) => met.add(effect));
    gradesIn.set(file, tally.grades);
    if (record.practice) continue;
    rolled = rolled.map((count, face) => count + (tally.dice?.[face] ?? 0));
    if (record.finished) scores.push(...(tally.scores ?? []));
  }

  const all = newestFirst(found);
  const counted = all.filter((record) => !record.practice);
  const grades = counted
    .toReversed()
    .flatMap(({ file }) => gradesIn.get(file) ?? [])
    .slice(-BATTLES_GRADED);
  const dailies = counted.flatMap(({ daily, finished }) => (daily && finished ? [daily] : []));
  const solved = [...new Set(all.flatMap(({ outcome, puzzle }) => (outcome === 'won' && puzzle) || []))];
  const kept = summaries.map(([, summary]) => summary);
  const unaided = solvedUnaided(kept, removed);
  const seenDeals = new SeenDeals([...kept, ...removed]);
  const wonAlone = kept.filter(
    (summary) => summary.record.outcome === 'won' && !summary.record.practice && seenDeals.isUnaided(summary),
  );
  return {
    games: counted,
    practice: all.filter((record) => record.practice),
    totals: GAME_IDS.map((game) => totalsOf(game, counted, wonAlone)),
    clans: clanBests(wonAlone),
    puzzles: { solved, withoutHints: solved.filter((id) => unaided.includes(id)) },
    skillLost: grades.map(({ skillLost }) => skillLost),
    accuracy: grades.map(({ accuracy }) => accuracy),
    met: [...met].sort(),
    bestScores: scores.sort((a, b) => b.score - a.score).slice(0, BEST_SCORES),
    dailyStreak: dailyStreak(dailies, today),
    dice: { rolled, expected: sum(rolled) / DIE_FACES },
    problems: [],
  };
}

import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { nodeCrypto } from '#engine/content/builtIns.js';
import type { Grade, Tally } from '#engine/game.js';
import { games } from '#engine/games/list.js';
import { ignoringFailure } from '#engine/util/errors.js';
import type { SaveFolder } from '#saves/folder.js';
import { challengerIn, isOwnGame, type OpenedSave, type SavedGame } from '#saves/format.js';
import { inSlices } from '#saves/inSlices.js';
import { replaceFile } from '#saves/replaceFile.js';
import { wasBegunEarly } from '../dailyDates.js';
import { hostsShare, isCredited, sharesOf, winnersOf } from '../matches/credit.js';
import type { GameRecord } from './gameRecord.js';

const CACHE = '.summaries';
/** Raise it whenever a summary changes its shape or its meaning. */
const VERSION = 8;

/** A slow reading says what it has after this long, and then every so often. */
const FIRST_NEWS_MS = 100;
const NEWS_MS = 1000;

/** How many of the latest battles Sensei grades. */
export const BATTLES_GRADED = 30;

/** All that the records need of one save. */
export interface Summary extends Omit<Tally, 'subject' | 'belt'> {
  /** Changes whenever the file does. */
  stamp: string;
  startedAt: string;
  record: Omit<GameRecord, 'file'>;
  /** Only once it has been asked for. */
  grades?: Grade[];
}

/** A checksum is far quicker than a schema, and catches the damage that leaves valid JSON. */
function checksum(json: string): string {
  return `${VERSION} ${nodeCrypto().createHash('sha1').update(json).digest('hex')}`;
}

function readCache(file: string): Map<string, Summary> {
  const [header, json = ''] = (ignoringFailure(() => readFileSync(file, 'utf8')) ?? '').split('\n');
  return new Map(header === checksum(json) ? JSON.parse(json) : []);
}

function writeCache(file: string, summaries: Map<string, Summary>): void {
  const json = JSON.stringify([...summaries]);
  ignoringFailure(() => replaceFile(file, Buffer.from(`${checksum(json)}\n${json}\n`)));
}

function stampOf(file: string): string {
  const { size, mtimeMs, ctimeMs } = ignoringFailure(() => statSync(file)) ?? {};
  return `${size} ${mtimeMs} ${ctimeMs}`;
}

function summarize({ save, state, outcome }: OpenedSave, stamp: string): Summary {
  const { game, seed, hints, lastPlayedAt } = save;
  const guestsOnly = !isOwnGame(save);
  const played = { save, state };
  const notPlayed = outcome !== undefined && !isCredited(hostsShare(played));
  const { subject, belt = null, scores, ...tally } = games[game].tally(state);
  const uncredited = save.party?.filter((_, place) => !isCredited(sharesOf(played).at(place))) ?? [];
  const record = {
    game,
    subject,
    belt,
    dan: tally.climb?.dan ?? null,
    lanterns: tally.climb?.score ?? null,
    castles: tally.progress?.castles ?? null,
    sections: tally.progress?.sections ?? null,
    seed,
    finished: outcome !== undefined,
    outcome: outcome ?? null,
    winners: winnersOf(played),
    contestant: save.contest?.name ?? null,
    challenger: challengerIn(save) ?? null,
    place: save.contest?.place ?? null,
    moves: save.turns.length,
    hints,
    practice: save.practice || guestsOnly || notPlayed || wasBegunEarly(save),
    guestsOnly,
    notPlayed,
    daily: save.daily ?? null,
    puzzle: save.puzzle?.id ?? null,
    lastPlayedAt,
  };
  const earned = scores?.filter(({ name }) => !uncredited.some((person) => person.name === name));
  return { stamp, startedAt: save.startedAt, record, scores: earned, ...tally };
}

export interface SummaryOptions {
  onProgress?(done: number, total: number): void;
  signal?: AbortSignal;
  /** If given, the latest battles are graded by it. */
  grade?(save: SavedGame, ownMoves?: number[]): Promise<Grade[]>;
}

/** Says whether it found anything new. */
async function gradeLatest(
  folder: SaveFolder,
  summaries: Map<string, Summary>,
  { grade }: SummaryOptions,
): Promise<boolean> {
  const latest = [...summaries]
    .filter(([, { record }]) => (record.outcome === 'won' || record.outcome === 'lost') && !record.practice)
    .sort(([, a], [, b]) => Date.parse(b.record.lastPlayedAt) - Date.parse(a.record.lastPlayedAt));
  let battles = 0;
  let hasNews = false;
  for (const [name, summary] of latest.slice(0, BATTLES_GRADED)) {
    const opened = battles < BATTLES_GRADED && !summary.grades && folder.open(name);
    if (opened) {
      summary.grades = await grade?.(opened.save, hostsShare(opened)?.own);
      hasNews = true;
    }
    battles += summary.grades?.length ?? 0;
  }
  return hasNews;
}

/** By file name. Only saves that have changed are opened: the rest come from a cache, which may be deleted. */
export async function readSummaries(
  folder: SaveFolder,
  options: SummaryOptions,
  onNews?: (summaries: Map<string, Summary>) => void,
): Promise<Map<string, Summary>> {
  const { onProgress, signal } = options;
  const cached = readCache(join(folder.path, CACHE));
  const summaries = new Map<string, Summary>();
  const unread: [name: string, stamp: string][] = [];
  for (const name of folder.names().sort().reverse()) {
    const stamp = stampOf(join(folder.path, name));
    const known = cached.get(name);
    if (known?.stamp === stamp) summaries.set(name, known);
    else unread.push([name, stamp]);
  }

  // However the reading ends, Ctrl+C included, what it has learnt is kept.
  let kept = summaries.size;
  const keep = (): void => {
    if (summaries.size > kept && existsSync(folder.path)) writeCache(join(folder.path, CACHE), summaries);
    kept = summaries.size;
  };
  process.on('exit', keep);
  try {
    let done = 0;
    let newsAt = performance.now() + FIRST_NEWS_MS;
    for await (const [name, stamp] of inSlices(unread)) {
      if (signal?.aborted) break;
      onProgress?.(done++, unread.length);
      const opened = folder.open(name);
      if (opened) summaries.set(name, summarize(opened, stamp));
      if (performance.now() < newsAt) continue;
      onNews?.(summaries);
      newsAt = performance.now() + NEWS_MS;
    }
  } finally {
    process.off('exit', keep);
    keep();
  }
  if (options.grade && !signal?.aborted && (await gradeLatest(folder, summaries, options)))
    writeCache(join(folder.path, CACHE), summaries);
  return summaries;
}

import * as v from 'valibot';
import { BELTS, type Belt } from '#engine/belts.js';
import { decodeText } from '#engine/content/decode.js';
import { ContentError, MB, readFile } from '#engine/content/files.js';
import type { Outcome, Schemas } from '#engine/game.js';
import { CONTEST_GAME, GAME_IDS, games, type ContestTypes, type GameId } from '#engine/games/list.js';
import { findCode, readChallenge } from '#engine/games/tactics/contest/content/challenge.js';
import {
  CASTLE_COUNTS,
  CASTLE_SECONDS,
  MAX_CONTESTANTS,
  type ContestTerms,
  type Total,
} from '#engine/games/tactics/contest/standings.js';
import { auditHistory } from '#engine/history.js';
import { dailySeed } from '#engine/luck/seeds.js';
import { MAX_PLAYERS } from '#engine/players.js';
import type { PuzzleInfo } from '#engine/puzzle.js';
import type { Bot } from '#engine/seating.js';
import type { GameTypes, History } from '#engine/types.js';
import { isCalendarDate } from '#engine/util/dates.js';
import { InputError, refusalOf } from '#engine/util/errors.js';
import { listOf, textSchema, whole, type Schema } from '#engine/util/schemas.js';
import { checked } from './checked.js';
import { upgradeHistory, upgradePosition } from './games/list.js';

/** Every game is written in this one. Older ones are brought up to it as they are loaded. */
export const NEWEST_FORMAT = 4;
const MAX_SAVE = 16 * MB;

/** A person at a hosted table. */
export interface Member {
  name: string;
  isHost?: boolean;
  /** The fingerprint of their public SSH key, by which they get their seat back. */
  key?: string;
  /** What the host has done about their absence. */
  standIn?: Bot;
  /** Those that they have asked for in this game. */
  hints?: number;
}

/** What makes a game one board of a contest. */
export interface ContestInfo extends ContestTerms {
  /** Whose board it is. */
  name: string;
  bots?: Belt[];
  /** The code that it answers. */
  challenge?: string;
  /** Whether this player had met the castle before. */
  isSecondGo?: boolean;
  /** Which of the contest's castles this is, from 1, and what those before it came to. */
  castle?: number;
  totals?: Total[];
  /** On the clock, when it was last saved. At a table, only the first board has it. */
  secondsLeft?: number;
  /** The names of the options that were fixed in advance, and so hold for every castle. */
  keeps?: string[];
  /** When the same player's board at the castle before this one began. */
  follows?: string;
  /** Its player's place in the whole contest after this castle: null until then, and absent in older boards. */
  place?: number | null;
}

export function hasCastleToCome({ contest }: SavedGame): boolean {
  return (contest?.castle ?? 1) < (contest?.castles ?? 1);
}

/** Who sent the challenge that a game answers, if it answers one. */
export function challengerIn({ contest }: SavedGame): string | undefined {
  return contest?.challenge && readChallenge(contest.challenge).sender.name;
}

/** The seed of the daily that a game is an attempt at, if it is one. */
export function dailySeedOf({ daily, setup }: SavedGame): string | undefined {
  return daily && dailySeed(daily, (setup as { belt?: Belt }).belt);
}

export interface SavedGame<T extends GameTypes = GameTypes> extends History<T> {
  format: number;
  game: GameId & T['id'];
  seed: string;
  startedAt: string;
  lastPlayedAt: string;
  hints: number;
  /** Practice games can be resumed and replayed, but stay out of the records. */
  practice: boolean;
  /** The date, if this is a daily deal. */
  daily?: string;
  /** A puzzle is practice, in which moves can be taken back. */
  puzzle?: PuzzleInfo;
  /** The people at a hosted table, in the order of their seats. */
  party?: Member[];
  /** If there is one, the dice come from this secret, and the seed only deals. */
  diceKey?: string;
  contest?: ContestInfo;
}

/** A battle of Tactics: the only kind of game that can be a board of a contest, or be sent as a challenge. */
export type TacticsSave = SavedGame<ContestTypes>;

export function isTacticsSave(save: SavedGame): save is TacticsSave {
  return save.game === CONTEST_GAME;
}

export interface CheckedSave {
  save: SavedGame;
  state: unknown;
  outcome?: Outcome;
  /** What loading it has changed, if the player should hear of that before playing on. */
  notice?: string;
}

export interface OpenedSave extends CheckedSave {
  file: string;
  bytes: Buffer;
}

/** A hosted game is saved here even if only guests play it, as with their boards in a contest. */
export function isOwnGame({ party }: Pick<SavedGame, 'party'>): boolean {
  return party?.some(({ isHost }) => isHost) ?? true;
}

export class NewerFormat extends ContentError {}

export const timeSchema = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((time) => !Number.isNaN(Date.parse(time)), 'not a time'),
);

export const memberSchema = v.object({
  name: textSchema,
  isHost: v.optional(v.boolean()),
  key: v.optional(textSchema),
  standIn: v.optional(v.picklist([...BELTS, 'removed'])),
  hints: v.optional(whole(0)),
});

const contestSchema = v.object({
  name: textSchema,
  bots: v.optional(listOf(v.picklist(BELTS), 0, MAX_PLAYERS)),
  challenge: v.optional(
    v.pipe(
      v.string(),
      // Only its checksum, since reading its moves takes the rules.
      v.check((code) => !refusalOf(() => findCode(code)), 'not a challenge code'),
    ),
  ),
  isSecondGo: v.optional(v.boolean()),
  castles: v.optional(whole(...CASTLE_COUNTS)),
  castle: v.optional(whole(...CASTLE_COUNTS)),
  totals: v.optional(
    listOf(
      v.object({
        name: textSchema,
        total: v.pipe(v.number(), v.minValue(0), v.maxValue(100 * CASTLE_COUNTS[1])),
        scores: v.optional(
          listOf(v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(100))), 0, CASTLE_COUNTS[1]),
        ),
      }),
      0,
      MAX_CONTESTANTS + MAX_PLAYERS,
    ),
  ),
  seconds: v.optional(whole(...CASTLE_SECONDS)),
  secondsLeft: v.optional(whole(0, CASTLE_SECONDS[1])),
  keeps: v.optional(v.array(textSchema)),
  follows: v.optional(timeSchema),
  place: v.optional(v.nullable(whole(1))),
});

const headerSchema = v.object({
  format: whole(1, NEWEST_FORMAT),
  game: v.picklist(GAME_IDS),
  seed: textSchema,
  startedAt: timeSchema,
  lastPlayedAt: timeSchema,
  hints: whole(0),
  practice: v.boolean(),
  daily: v.optional(v.pipe(v.string(), v.check(isCalendarDate, 'not a date'))),
  puzzle: v.optional(v.object({ id: textSchema, number: whole(1), idea: textSchema })),
  party: v.optional(listOf(memberSchema, 1, MAX_PLAYERS)),
  diceKey: v.optional(v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/))),
  contest: v.optional(contestSchema),
});

function historySchema({ setup, move, event }: Schemas<GameTypes>): Schema<History> {
  return v.object({
    setup,
    opening: v.array(event),
    turns: v.array(
      v.object({
        move,
        events: listOf(event, 1, Infinity),
        by: v.optional(textSchema),
        isTimeUp: v.optional(v.boolean()),
      }),
    ),
  });
}

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new ContentError('the file is empty');
  try {
    return JSON.parse(text);
  } catch {
    throw new ContentError(/^\s*\{/.test(text) ? 'the save is cut off or damaged' : 'it is not a saved game');
  }
}

/** Checks a save whole, before anything uses it. */
export function parseSave(bytes: Buffer): CheckedSave {
  const json = parseJson(decodeText(bytes));
  if (!v.is(v.object({ format: v.number(), setup: v.optional(v.unknown()) }), json))
    throw new ContentError('it is not a saved game');
  if (json.format > NEWEST_FORMAT) {
    throw new NewerFormat(
      `it was saved by a newer version (format ${json.format}); update ninja-tui to open it`,
    );
  }
  const header = checked(headerSchema, json);
  if (header.contest && header.game !== CONTEST_GAME)
    throw new ContentError('the save is inconsistent: this game has no contests');
  const game = games[header.game];
  const { json: history, notice } = upgradeHistory(header, json);
  const stored = { ...header, format: NEWEST_FORMAT, ...checked(historySchema(game.schemas), history) };
  try {
    const save = upgradePosition(stored);
    const state = auditHistory(game, save);
    return { save, state, outcome: game.outcome(state), notice };
  } catch (error) {
    throw error instanceof InputError
      ? new ContentError(`the save is inconsistent: ${error.message}`)
      : error;
  }
}

export function openSave(file: string): OpenedSave {
  return readFile(file, MAX_SAVE, (bytes) => ({ ...parseSave(bytes), file, bytes }));
}

/** A save without its moves, and unchecked. It serves only to pick out the few files that are worth opening. */
export function peekAt(file: string): Omit<SavedGame, 'turns'> {
  return readFile(file, MAX_SAVE, (bytes) => {
    const [head, turns] = decodeText(bytes).split(',\n  "turns": [', 2);
    return JSON.parse(turns === undefined ? head : `${head}}`);
  });
}

/** JSON with one turn to a line, so that a person can read it. */
export function serializeSave({ turns, ...rest }: SavedGame): Buffer {
  const fields = Object.entries(rest)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
  const lines = turns.map((turn) => `    ${JSON.stringify(turn)}`);
  return Buffer.from(`{\n${fields.join('')}  "turns": [\n${lines.join(',\n')}\n  ]\n}\n`);
}

import { chmodSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { decodeText, MAX_TEXT_FILE } from '#engine/content/decode.js';
import { ContentError, readFile } from '#engine/content/files.js';
import { MAX_CONTESTANTS } from '#engine/games/tactics/contest/standings.js';
import { causeOf, ignoringFailure } from '#engine/util/errors.js';
import { maxBy } from '#engine/util/lists.js';
import { listOf, textSchema, whole } from '#engine/util/schemas.js';
import { checked } from './checked.js';
import { memberSchema, timeSchema } from './format.js';
import { makePrivateFolder } from './ownFolder.js';
import { whyUnwritable } from './paths.js';
import { replaceFile } from './replaceFile.js';

/** Format 1 is this without `door`, `address`, `putAside` and the people's codes, so it opens under new codes. */
const ROOM_FORMAT = 2;
export const MAX_PEOPLE = 100;
export const MAX_BARRED = 100;
export const MAX_PUT_ASIDE = 20;
export const MAX_TURN_SECONDS = 3600;
/** It holds the codes, so it is as private as the host key. */
const OWNER_ONLY = 0o600;

const codeSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{20}$/));
/** The names of a round's files among the saved games: one, or a contest's boards. */
const roundSchema = listOf(v.pipe(v.string(), v.regex(/^[\w-]+\.json$/)), 0, MAX_CONTESTANTS);
const doorSchema = v.object({
  join: codeSchema,
  watch: codeSchema,
  barred: listOf(textSchema, 0, MAX_BARRED),
  /** The Join and Watch codes that have been replaced. They still admit a key that the room knows. */
  former: v.optional(listOf(codeSchema, 0, 2 * MAX_BARRED)),
});
export type SavedDoor = v.InferOutput<typeof doorSchema>;

const roomSchema = v.object({
  format: whole(1, ROOM_FORMAT),
  openedAt: timeSchema,
  savedAt: timeSchema,
  tallySince: v.optional(timeSchema),
  /** Their wins leave out the round in `games`, whose own files say how it ended. */
  people: listOf(
    v.object({
      ...v.pick(memberSchema, ['name', 'isHost', 'key']).entries,
      code: v.optional(codeSchema),
      wins: whole(0),
    }),
    0,
    MAX_PEOPLE,
  ),
  door: v.optional(doorSchema),
  /** Where it listened, which is part of every line that was sent out. */
  address: v.optional(v.object({ listen: textSchema, port: whole(1, 65_535) })),
  /** How many rounds came before that one. */
  rounds: whole(0),
  games: roundSchema,
  /** The rounds that were stopped unfinished, the latest last. */
  putAside: v.optional(listOf(roundSchema, 0, MAX_PUT_ASIDE)),
  /** Whether hints are forbidden in that round, and in every round. */
  noHints: v.optional(v.boolean()),
  neverHints: v.optional(v.boolean()),
  /** The turn time in every round, and in that round if it has one of its own. */
  turnSeconds: v.optional(whole(1, MAX_TURN_SECONDS)),
  roundTurnSeconds: v.optional(whole(0, MAX_TURN_SECONDS)),
});

export type SavedRoom = Omit<v.InferOutput<typeof roomSchema>, 'format'>;

function parseRoom(bytes: Buffer): SavedRoom {
  const json: unknown = ignoringFailure(() => JSON.parse(decodeText(bytes)));
  if (!v.is(v.object({ format: v.number() }), json))
    throw new ContentError('it is damaged, or is not a table');
  if (json.format > ROOM_FORMAT)
    throw new ContentError('it was saved by a newer version; update ninja-tui to open it');
  const room = checked(roomSchema, json);

  if (new Set(room.games).size < room.games.length) throw new ContentError('it lists the same game twice');
  return room;
}

/** The rooms that have been hosted here, a file to each. */
export class RoomFolder {
  constructor(
    readonly path: string,
    private readonly report: (problem: string) => void,
  ) {}

  /** The latest first. */
  all(): SavedRoom[] {
    return this.names()
      .flatMap((name) => this.open(name))
      .sort((a, b) => b.savedAt.localeCompare(a.savedAt));
  }

  /** If the one written last is damaged, that is refused, since another room in its place would be a surprise. */
  latest(): SavedRoom | undefined {
    const files = this.names().map((name) => join(this.path, name));
    if (files.length === 0) return undefined;
    readFile(
      maxBy(files, (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0),
      MAX_TEXT_FILE,
      parseRoom,
    );
    return this.all().at(0);
  }

  store(room: SavedRoom): void {
    try {
      makePrivateFolder(this.path);
      const file = this.fileOf(room);
      // A file that is replaced keeps its mode, and one of format 1 had nothing to hide.
      ignoringFailure(() => chmodSync(file, OWNER_ONLY));
      const text = `${JSON.stringify({ format: ROOM_FORMAT, ...room }, null, 2)}\n`;
      replaceFile(file, Buffer.from(text), { holds: () => true, mode: OWNER_ONLY });
    } catch (error) {
      this.report(`Cannot save the tally: ${whyUnwritable(this.path, error)}. Play goes on.`);
    }
  }

  private names(): string[] {
    return (ignoringFailure(() => readdirSync(this.path)) ?? []).filter((name) => name.endsWith('.json'));
  }

  private fileOf({ openedAt }: Pick<SavedRoom, 'openedAt'>): string {
    return join(this.path, `${openedAt.replace(/\D/g, '')}.json`);
  }

  private open(name: string): SavedRoom[] {
    try {
      return [readFile(join(this.path, name), MAX_TEXT_FILE, parseRoom)];
    } catch (error) {
      this.report(`Skipped ${causeOf(error)}`);
      return [];
    }
  }
}

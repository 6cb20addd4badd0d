import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { decodeText, MAX_TEXT_FILE } from '../engine/content/decode.js';
import { ContentError, readFile } from '../engine/content/files.js';
import { MAX_PLAYERS } from '../engine/players.js';
import { causeOf, ignoringFailure } from '../engine/util/errors.js';
import { listOf, whole } from '../engine/util/schemas.js';
import { memberSchema, timeSchema } from './format.js';
import { makePrivateFolder } from './ownFolder.js';
import { whyUnwritable } from './paths.js';
import { replaceFile } from './replaceFile.js';

const ROOM_FORMAT = 1;
export const MAX_PEOPLE = 100;

const roomSchema = v.object({
  format: v.literal(ROOM_FORMAT),
  openedAt: timeSchema,
  savedAt: timeSchema,
  /** Their wins leave out the round in `games`, whose own files say how it ended. */
  people: listOf(
    v.object({ ...v.pick(memberSchema, ['name', 'isHost', 'key']).entries, wins: whole(0) }),
    0,
    MAX_PEOPLE,
  ),
  /** How many rounds came before that one. */
  rounds: whole(0),
  /** The names of its files among the saved games: one, or a contest's boards. */
  games: listOf(v.pipe(v.string(), v.regex(/^[\w-]+\.json$/)), 0, MAX_PLAYERS),
  /** Whether hints are forbidden in that round, and in every round. */
  noHints: v.optional(v.boolean()),
  neverHints: v.optional(v.boolean()),
  turnSeconds: v.optional(whole(1)),
  /** Whether it was opened with no game, so that its host is asked what is next. */
  isOpenEnded: v.optional(v.boolean()),
});

export type SavedRoom = Omit<v.InferOutput<typeof roomSchema>, 'format'>;

function parseRoom(bytes: Buffer): SavedRoom {
  const result = v.safeParse(
    roomSchema,
    ignoringFailure(() => JSON.parse(decodeText(bytes))),
  );
  if (!result.success) throw new ContentError('it is damaged, or was saved by a newer version');
  return result.output;
}

/** The rooms that were open when their host was stopped, a file to each. */
export class RoomFolder {
  constructor(
    readonly path: string,
    private readonly report: (problem: string) => void,
  ) {}

  /** The latest first. */
  all(): SavedRoom[] {
    const names = (ignoringFailure(() => readdirSync(this.path)) ?? []).filter((name) =>
      name.endsWith('.json'),
    );
    return names.flatMap((name) => this.open(name)).sort((a, b) => b.savedAt.localeCompare(a.savedAt));
  }

  store(room: SavedRoom): void {
    try {
      makePrivateFolder(this.path);
      replaceFile(
        this.fileOf(room),
        Buffer.from(`${JSON.stringify({ format: ROOM_FORMAT, ...room }, null, 2)}\n`),
      );
    } catch (error) {
      this.report(`Cannot save the tally: ${whyUnwritable(this.path, error)}. Play goes on.`);
    }
  }

  forget(room: Pick<SavedRoom, 'openedAt'>): void {
    ignoringFailure(() => rmSync(this.fileOf(room), { force: true }));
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

import * as v from 'valibot';
import { nodeCrypto, nodeZlib } from '#engine/content/builtIns.js';
import { KB } from '#engine/content/files.js';
import { enlist, formatFighters, parseCaptains, parseNinjas } from '#engine/games/battle/fighters.js';
import { historyOf, stepsOf, type Step } from '#engine/games/tactics/steps.js';
import { tactics, type TacticsTypes } from '#engine/games/tactics/tactics.js';
import { parseSeed } from '#engine/luck/seeds.js';
import { parsePlayerName } from '#engine/players.js';
import type { History } from '#engine/types.js';
import { InputError } from '#engine/util/errors.js';
import { range } from '#engine/util/lists.js';
import { whole } from '#engine/util/schemas.js';
import { halfWidth } from '#engine/util/text.js';
import type { Entrant } from '../standings.js';

// A code is a stored format: docs/saves.md describes it, and every later release has to read it.

const NEWEST_VERSION = 2;
const MAX_CODE_LENGTH = 4000;
const MAX_PASTE = 10 * MAX_CODE_LENGTH;
const CHECKSUM_BYTES = 4;
const MAX_UNPACKED = 16 * KB;

export interface Challenge {
  sender: Entrant;
  seed: string;
  history: History<TacticsTypes>;
}

/** The sender, their hints and whether it was a second go; the seed; the castle; the team; and the moves. */
const fieldsSchema = v.strictTuple([
  v.pipe(
    v.string(),
    v.transform((name) => parsePlayerName(name, 0)),
  ),
  whole(0, 999),
  whole(0, 1),
  v.pipe(v.string(), v.transform(parseSeed)),
  ...([v.string(), v.string(), v.string(), v.number(), v.array(v.number())] as const),
  ...([v.string(), v.string(), v.string()] as const),
]);

// Chat programs take - and _ for markup, and a shell takes - for a flag, so base64url's are spelled with z.
const ESCAPED = 'z-_';

function checksumOf(bytes: Buffer): Buffer {
  return nodeCrypto().createHash('sha256').update(bytes).digest().subarray(0, CHECKSUM_BYTES);
}

function spelled(bytes: Buffer): string {
  return bytes.toString('base64url').replace(/[z_-]/g, (mark) => `z${ESCAPED.indexOf(mark)}`);
}

function stepText({ move, fellAfter, isTimeUp }: Step): string {
  if (isTimeUp) return 't';
  return move.type === 'endDay' ? 'e' : `${move.ninja}${move.section}${fellAfter ?? ''}`;
}

function parseStep(text: string): Step {
  if (text === 't') return { move: { type: 'endDay' }, isTimeUp: true };
  if (text === 'e') return { move: { type: 'endDay' } };
  const [, ninja, section, kills] = /^(\d)(\d)(\d\d?)?$/.exec(text) ?? [];
  return {
    move: { type: 'send', ninja: Number(ninja), section: Number(section) },
    fellAfter: kills ? Number(kills) : undefined,
  };
}

export function writeChallenge({ sender, seed, history }: Challenge): string {
  const { map, about = '', belt = 'white', days, captains, team } = history.setup;
  const fields: v.InferInput<typeof fieldsSchema> = [
    ...([sender.name, Math.min(sender.hints, 999), Number(sender.isSecondGo ?? false), seed] as const),
    ...([map.name, about, belt, days, map.sections, formatFighters(captains), formatFighters(team)] as const),
    stepsOf(history).map(stepText).join(' '),
  ];
  // Version 2 adds only the step for running out of time. Without one, a friend's older release can read the code.
  const version = history.turns.some(({ isTimeUp }) => isTimeUp) ? 2 : 1;
  const bytes = Buffer.concat([Buffer.of(version), nodeZlib().deflateRawSync(JSON.stringify(fields))]);
  return spelled(Buffer.concat([bytes, checksumOf(bytes)]));
}

/** What a code holds before its checksum, if that is right. */
function unsealed(code: string): Buffer | undefined {
  const bytes = Buffer.from(
    code.replace(/z([012])/g, (_, index) => ESCAPED[index]),
    'base64url',
  );
  const body = bytes.subarray(0, -CHECKSUM_BYTES);
  return body.length > 0 && spelled(Buffer.concat([body, checksumOf(body)])) === code ? body : undefined;
}

/** These keep the search quick, whatever is pasted. */
const MOST_STARTS = 8;
const MOST_PIECES = 200;
/** Few words are this long, so one that is was probably meant for a code. */
const LONGER_THAN_A_WORD = 20;

/** A code may have been wrapped, so words are added to its first piece until the checksum is right. */
function codeFrom(words: string[]): string | undefined {
  let code = '';
  for (const word of words) {
    code += word;
    if (code.length > MAX_CODE_LENGTH) break;
    if (unsealed(code)) return code;
  }
  return undefined;
}

/** The code within a pasted message, whatever stands around it or has been put into it. */
export function findCode(pasted: string): string {
  const words: string[] = halfWidth(pasted.slice(0, MAX_PASTE)).match(/[A-Za-z\d]+/g) ?? [];
  if (pasted.length > MAX_PASTE || words.some(({ length }) => length > MAX_CODE_LENGTH))
    throw new InputError('That is too long for a challenge code, which has at most 4,000 characters.');
  const starts = range(words.length)
    .filter((index) => words[index].startsWith('A'))
    .sort((a, b) => words[b].length - words[a].length)
    .slice(0, MOST_STARTS);
  const codes = [
    ...new Set(starts.flatMap((start) => codeFrom(words.slice(start, start + MOST_PIECES)) ?? [])),
  ];
  if (codes.length === 1) return codes[0];
  if (codes.length > 1)
    throw new InputError(`That holds ${codes.length} challenge codes. Paste only the one to play.`);
  if (words.some(({ length }) => length >= LONGER_THAN_A_WORD))
    throw new InputError('That challenge code is damaged or cut off. Ask for it again, and copy all of it.');
  throw new InputError('That is not a challenge code. One is letters and digits, and begins with A.');
}

function unpack(code: string): Buffer {
  const body = unsealed(code);
  if (!body || body[0] > NEWEST_VERSION)
    throw new InputError('That challenge code was made by a newer version. Update ninja-tui to open it.');
  return body.subarray(1);
}

function challengeIn(packed: Buffer): Challenge | undefined {
  const json = JSON.parse(nodeZlib().inflateRawSync(packed, { maxOutputLength: MAX_UNPACKED }).toString());
  const [name, hints, go, seed, title, about, belt, days, sections, captains, team, steps] = v.parse(
    fieldsSchema,
    json,
  );
  const setup = v.parse(tactics.schemas.setup, {
    map: { name: title, sections },
    captains: parseCaptains(captains),
    days,
    team: enlist(parseNinjas(team)),
    ...(belt !== 'white' && { belt }),
    ...(about && { about }),
  });
  const history = historyOf(setup, steps.split(' ').map(parseStep));
  return history && { sender: { name, hints, isSecondGo: go === 1 }, seed, history };
}

export function readChallenge(pasted: string): Challenge {
  const packed = unpack(findCode(pasted));
  let challenge: Challenge | undefined;
  try {
    challenge = challengeIn(packed);
  } catch {
    throw new InputError('That challenge code holds no castle that can be played.');
  }
  if (!challenge)
    throw new InputError('That challenge code holds moves that cannot have been played at its castle.');
  return challenge;
}

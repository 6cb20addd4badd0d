import * as v from 'valibot';
import { nodeCrypto, nodeZlib } from '../../../content/builtIns.js';
import { KB } from '../../../content/files.js';
import type { Entrant } from '../../../contest.js';
import { parseSeed } from '../../../luck/seeds.js';
import { parsePlayerName } from '../../../players.js';
import type { History } from '../../../types.js';
import { InputError } from '../../../util/errors.js';
import { whole } from '../../../util/schemas.js';
import { enlist, formatFighters, parseCaptains, parseNinjas } from '../../battle/fighters.js';
import { historyOf, stepsOf, type Step } from '../steps.js';
import { tactics, type TacticsTypes } from '../tactics.js';

// A code is a stored format: docs/saves.md describes it, and every later release has to read it.

const NEWEST_VERSION = 2;
const MAX_CODE_LENGTH = 4000;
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

/** The code within what was pasted, without the command before it or what a chat program has put in and around it. */
export function bareCode(pasted: string): string {
  // Generous, since a code may have been wrapped and indented. This only keeps the refusal quick.
  const code = pasted
    .slice(0, 10 * MAX_CODE_LENGTH)
    .replace(/[\s\p{Quotation_Mark}\p{Default_Ignorable_Code_Point}`<>\\]/gu, '')
    .replace(/^\$?(ninja-tui)?challenge/i, '');
  if (code.length > MAX_CODE_LENGTH || pasted.length > 10 * MAX_CODE_LENGTH)
    throw new InputError('That is too long for a challenge code, which has at most 4,000 characters.');
  return code;
}

function unpack(code: string): Buffer {
  if (!/^A[\w-]+$/.test(code))
    throw new InputError('That is not a challenge code. One is letters and digits, and begins with A.');
  const bytes = Buffer.from(
    code.replace(/z([012])/g, (_, index) => ESCAPED[index]),
    'base64url',
  );
  const body = bytes.subarray(0, -CHECKSUM_BYTES);
  if (spelled(Buffer.concat([body, checksumOf(body)])) !== code)
    throw new InputError('That challenge code is damaged or cut off. Ask for it again, and copy all of it.');
  if (body[0] > NEWEST_VERSION)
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
  const packed = unpack(bareCode(pasted));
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

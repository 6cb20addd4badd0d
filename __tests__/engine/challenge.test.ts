import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { createHash } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';
import { BELTS } from '#engine/belts.js';
import { readChallenge, writeChallenge } from '#engine/games/tactics/contest/content/challenge.js';
import { entryOf } from '#engine/games/tactics/contest/entries.js';
import { stepsOf } from '#engine/games/tactics/steps.js';
import { tactics } from '#engine/games/tactics/tactics.js';
import { deriveSeed } from '#engine/luck/seeds.js';
import { InputError } from '#engine/util/errors.js';
import { range } from '#engine/util/lists.js';
import { hastyDealer, matchOf, VALLEY } from '../support/games.js';
import { playOut, randomPlayer } from '../support/players.js';

const SEEDED = { seed: 3, numRuns: 40 };

function played(seed: string, belt = 'black') {
  const setup = tactics.deal(belt === 'white' ? { map: VALLEY } : { belt }, hastyDealer(seed));
  return playOut(matchOf('tactics', seed, setup), randomPlayer).save;
}

const codeOf = (save, name = 'Kaede Tanaka') =>
  writeChallenge({ sender: { name, hints: 2 }, seed: save.seed, history: save });
const CODE = codeOf(played('swift-heron-123'));

/** A code with a right checksum around anything at all. */
function sealed(version: number, payload: Buffer) {
  const body = Buffer.concat([Buffer.of(version), payload]);
  const whole = Buffer.concat([body, createHash('sha256').update(body).digest().subarray(0, 4)]);
  return whole.toString('base64url').replace(/[z_-]/g, (mark) => `z${'z-_'.indexOf(mark)}`);
}

const FIELDS = ['Ren', 0, 0, 'a', 'Fort', '', 'white', 1, [1, 0, 0, 0, 0, 0, 0, 0, 0], '5/5', '9/9', '10'];
const withField = (index: number, value: unknown) =>
  sealed(1, deflateRawSync(JSON.stringify(FIELDS.with(index, value))));

test('every code reads back whole, and a black-belt one is at most 400 letters and digits', () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(...BELTS), (number, belt) => {
      const save = played(deriveSeed(String(number), 'test'), belt);
      const code = codeOf(save);
      const { sender, seed, history } = readChallenge(code);
      expect(code).toMatch(/^[A-Za-z0-9]{1,400}$/);
      expect(sender.name).toBe('Kaede Tanaka');
      expect(sender.hints).toBe(2);
      expect(seed).toEqual(save.seed);
      expect(history.setup).toEqual(save.setup);
      expect(stepsOf(history)).toEqual(stepsOf(save));
    }),
    SEEDED,
  );
});

test("the sender's score comes out as their own review had it", () => {
  for (const save of range(6).map((seed) => played(String(seed), 'green'))) {
    expect(entryOf({}, readChallenge(codeOf(save)).history).review.skill).toBe(tactics.review(save).skill);
  }
});

test.each([
  ['wrapped', CODE.replace(/.{60}/g, '$&\r\n  ')],
  ['quoted', ` “${CODE}” `],
  ['in backticks, with its command', `\`ninja-tui challenge ${CODE}\``],
  ['quoted in a reply', CODE.replace(/.{70}/g, '> $&\n')],
  ['selected from the screen', CODE.replace(/.{79}/g, '$&\\\n')],
  ['sent within a sentence', `A dare, Aiko! Beat this: ninja-tui challenge ${CODE} good luck`],
  ['ended by a full stop', `${CODE}.`],
  ['set in bold', `**${CODE}** _Are_ you up to it?`],
  ['run with npx', `npx ninja-tui challenge ${CODE}`],
  ['wrapped and signed', `${CODE.replace(/.{25}/g, '$&\n')}\n\n-- \nAiko`],
  ['quoted twice', `${CODE}\n> ${CODE}`],
  ['broken by invisible marks', CODE.replace(/.{30}/g, '$&\u200b')],
])('a code that was %s still reads', (_how, text) => {
  expect(readChallenge(text)).toEqual(readChallenge(CODE));
});

test('any other text is refused as input', () => {
  const changed = fc
    .tuple(fc.nat(CODE.length - 1), fc.string({ maxLength: 2 }))
    .map(([at, text]) => CODE.slice(0, at) + text + CODE.slice(at + 1));
  const sealedNonsense = fc
    .oneof(
      fc.uint8Array().map(Buffer.from),
      fc.json().map((json) => deflateRawSync(json)),
    )
    .map((bytes) => sealed(1, bytes));
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), changed, sealedNonsense), (text) => {
      fc.pre(!text.replace(/[^A-Za-z\d]/g, '').includes(CODE));
      expect(() => readChallenge(text)).toThrow(InputError);
    }),
    { ...SEEDED, numRuns: 600 },
  );
});

test.each(
  [
    ['hello there', 'not a challenge code'],
    [CODE.slice(0, -9), 'damaged or cut off'],
    [sealed(3, Buffer.from('anything')), 'newer version'],
    [`${CODE} ${withField(0, 'Jin')}`, 'holds 2 challenge codes'],
    ['A'.repeat(4001), 'at most 4,000'],
    [sealed(1, deflateRawSync(Buffer.alloc(1_000_000))), 'no castle'],
    [withField(8, [19, 0, 0, 0, 0, 0, 0, 0, 0]), 'no castle'],
    [withField(10, '31/9'), 'no castle'],
    [withField(11, '100'), 'cannot have been played'],
    [withField(11, '10 e'), 'cannot have been played'],
    [withField(11, ''), 'cannot have been played'],
  ].map(([text, cause]) => [cause, text]),
)('a refusal names its cause: %s', (cause, text) => {
  expect(() => readChallenge(text)).toThrow(cause);
});

test('names and titles stay text', () => {
  const loud = '\x1b]0;x\x07Ren\nPlace 1';
  const texts = [
    readChallenge(withField(0, loud)).sender.name,
    readChallenge(withField(4, loud)).history.setup.map.name,
  ];
  expect(texts.filter((text) => /\p{Cc}/u.test(text) || !text.includes('Ren'))).toEqual([]);
});

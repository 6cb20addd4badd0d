import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatFighters } from '#engine/games/battle/fighters.js';
import { readyNinjas } from '#engine/games/battle/queries.js';
import { GAME_IDS } from '#engine/games/list.js';
import { InputError } from '#engine/util/errors.js';
import { narrators } from '#narration/games/list.js';
import { PlainConsole } from '#plain/console.js';
import { printTranscript } from '#plain/transcript.js';
import { jobs } from '#play/jobs/jobs.js';
import { Match } from '#play/matches/match.js';
import { nextSeed } from '#play/matches/newGame.js';
import { NEWEST_FORMAT, openSave, parseSave } from '#saves/format.js';
import { keptOf, launcherIn, matchOf, send } from '../support/games.js';
import { playOut, wildPlayer } from '../support/players.js';
import { FIXTURES, scratchFile } from '../support/program.js';

const fixture = (name: string) =>
  join(FIXTURES, name === 'race' || name.includes('-') ? 'format-2' : 'format-1', `${name}.json`);
/** Every game, and each kind that format 2 added to one. */
const KINDS = [...GAME_IDS, 'tactics-black', 'campaign-green', 'trail-hosted'];
const jsonOf = (name: string) => JSON.parse(readFileSync(fixture(name), 'utf8'));
const parse = (json) => parseSave(Buffer.from(JSON.stringify(json)));

function expectWhole(save, json) {
  if (json.game === 'campaign') expect(save).toMatchObject(keptOf(json));
  else expect(save).toEqual({ ...json, format: NEWEST_FORMAT });
}

function transcriptOf(save) {
  const lines = [];
  const out = new PlainConsole(
    { print: (more) => lines.push(...more), readLine: async () => undefined },
    { current: { showOdds: true, art: true } },
    () => {},
  );
  printTranscript(out, new Match(save));
  return lines;
}

describe('format 1, as frozen', () => {
  const ENDINGS = {
    quest: 'You have claimed all of the sections. You Win!',
    trail: expect.stringMatching(/^Highest score: /),
    tactics: 'You have claimed all of the sections. You Win!',
    daily: expect.stringMatching(/You Win!|Try again next time\./),
    campaign: 'The Shadow Road is yours.',
  };

  test('there is a fixture for every game', () => {
    expect(GAME_IDS.map((id) => jsonOf(id).game)).toEqual(GAME_IDS);
  });

  test.each(Object.entries(ENDINGS))('%s loads whole and replays to its end', (name, ending) => {
    const { save } = openSave(fixture(name));
    expectWhole(save, jsonOf(name));
    expect(transcriptOf(save).at(-1)).toEqual(ending);
  });

  test.each(Object.keys(ENDINGS))('%s can be played on from its middle', (name) => {
    const json = jsonOf(name);
    const file = scratchFile(
      'half.json',
      JSON.stringify({ ...json, turns: json.turns.slice(0, Math.floor(json.turns.length / 2)) }),
    );
    expect(playOut(launcherIn().resume(openSave(file)), wildPlayer).outcome).toBeDefined();
  });
});

describe.each(readdirSync(join(FIXTURES, 'format-2')))('format 2, as frozen: %s', (name) => {
  const json = JSON.parse(readFileSync(join(FIXTURES, 'format-2', name), 'utf8'));

  test('loads whole and replays to its end', () => {
    const { save, outcome } = parse(json);
    expectWhole(save, json);
    expect(transcriptOf(save).at(-1)).toMatch(
      { won: /You Win!$|is yours\.$/, lost: /next time\.$|ends here\.$/, finished: /^Highest score: / }[
        outcome
      ],
    );
  });

  // An older run goes on under today's rules, and so to another ending.
  if (json.game === 'campaign') return;

  test('plays on from its middle to the same ending', () => {
    const half = Math.floor(json.turns.length / 2);
    const match = new Match(parse({ ...json, turns: json.turns.slice(0, half) }).save);
    for (const { move } of json.turns.slice(half)) match.play(move, match.game.seatsToMove(match.state)[0]);
    expect(match.save.turns).toEqual(parse(json).save.turns);
  });
});

test.each([
  ['quest', 'You have claimed all of the sections. You Win!'],
  ['trail', 'Highest score: Aiko with -27744'],
  ['tactics', 'You have claimed all of the sections. You Win!'],
  ['campaign', 'The Shadow Road is yours.'],
  ['race', 'Highest score: Aiko with 230000'],
])('format 4, as frozen: %s loads unchanged and replays to its end', (name, ending) => {
  const file = join(FIXTURES, 'format-4', `${name}.json`);
  const { save } = openSave(file);
  expect(save).toEqual(JSON.parse(readFileSync(file, 'utf8')));
  expect(transcriptOf(save).at(-1)).toBe(ending);
});

describe('the catalogue of seeds, which no release may change', () => {
  const catalogue = JSON.parse(readFileSync(join(FIXTURES, 'seeds.json'), 'utf8'));

  test.each(Object.entries(catalogue.quest))('Ninja Quest %s', (seed, dealt) => {
    const match = matchOf('quest', seed);
    match.play(send(1, 0), 0);
    const opponent = match.timeline.events.find((event) => event.type === 'duelStarted').opponent;
    expect({
      team: formatFighters(match.save.setup.team),
      opponent: formatFighters([opponent]),
      again: nextSeed(seed),
    }).toEqual(dealt);
  });

  test.each(Object.entries(catalogue.trail))('Lantern Trail %s', (seed, dealt) => {
    const { state } = playOut(matchOf('trail', seed), wildPlayer);
    expect({ spaces: state.boardSpace, scores: state.score }).toEqual(dealt);
  });

  test.each(Object.entries(catalogue.daily))('the daily of %s', async (date, dealt) => {
    const { map, days, team, captains } = (await launcherIn().daily(date)).save.setup;
    expect(
      [map.name, map.sections.join(''), days, formatFighters(team), formatFighters(captains)].join(' '),
    ).toBe(dealt);
  });

  test.each(Object.entries(catalogue.tactics))('Tactics %s', (seed, dealt) => {
    const { team, captains } = matchOf('tactics', seed).save.setup;
    expect([team, captains].map(formatFighters).join(' ')).toBe(dealt);
  });
});

describe('a bad save is refused by name', () => {
  const whole = readFileSync(fixture('quest'), 'utf8');
  test.each(
    [
      ['', 'the file is empty'],
      [whole.slice(0, 900), 'the save is cut off'],
      ['[1, 2]', 'it is not a saved game'],
      [whole.replace('"format": 1', `"format": ${NEWEST_FORMAT + 1}`), 'it was saved by a newer version'],
      [whole.replace('"hints": 0', '"hints": -1'), 'the save is damaged at hints'],
      [' '.repeat(16 * 1024 * 1024 + 1), 'it is too large'],
    ].map(([text, message]) => ({ text, message })),
  )('$message', ({ text, message }) => {
    expect(() => openSave(scratchFile('mine.json', text))).toThrow(`mine.json: ${message}`);
  });

  test.each(KINDS)('%s with any one event left out, or doubled', (name) => {
    const json = jsonOf(name);
    const accepted = [];
    // Each try loads the whole save again, and a leg and a half of a long run has every kind of event but its last.
    const last = name === 'campaign-green' ? 24 : Infinity;
    for (const [index, turn] of json.turns.slice(0, last).entries()) {
      for (const [at, event] of turn.events.entries()) {
        // Which effects were due is for the rules to say, and an audit has none.
        if (['effect', 'guardLost'].includes((event.event ?? event).type)) continue;
        for (const events of [turn.events.toSpliced(at, 1), turn.events.toSpliced(at, 0, event)]) {
          try {
            const { state } = parse({ ...json, turns: [...json.turns.slice(0, index), { ...turn, events }] });
            // So is whether a battle is lost while somebody could still move.
            const battle = (event.event ?? event).result === 'lost' && (state.step?.battle ?? state);
            if (battle && !battle.result && readyNinjas(battle).length > 0) continue;
            accepted.push(`move ${index + 1}: ${JSON.stringify(event)}`);
          } catch (error) {
            if (!(error instanceof InputError)) throw error;
          }
        }
      }
    }
    expect(accepted).toEqual([]);
  });

  test.each(KINDS)('%s with two moves merged into one', (name) => {
    const json = jsonOf(name);
    const [first, second] = json.turns;
    const turns = [{ ...first, events: [...first.events, ...second.events] }];
    expect(() => parse({ ...json, turns })).toThrow('inconsistent');
  });

  test('text longer than any file could have given', () => {
    const json = jsonOf('trail');
    json.setup.good[0] = '漢'.repeat(301);
    expect(() => parse(json)).toThrow('too long');
  });

  test('escape sequences in a save are dropped', () => {
    const json = jsonOf('trail');
    json.setup.names[0] = '\x1b[2JAiko';
    expect(parse(json).save.setup.names[0]).toBe('Aiko');
  });

  const pathsIn = (value, path = []) =>
    value && typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
      : [];

  test.each(KINDS)(
    '%s with any value changed is refused, or else can be told, reviewed and played',
    (name) => {
      const original = jsonOf(name);
      const text = JSON.stringify({
        ...original,
        turns: original.turns.slice(0, name.startsWith('campaign') ? 9 : 4),
      });
      const values = fc.constantFrom(
        0,
        1,
        2,
        7,
        -1,
        99,
        1e9,
        0.5,
        null,
        true,
        '',
        '\x1b[2J',
        [],
        {},
        undefined,
      );
      const property = fc.property(fc.constantFrom(...pathsIn(JSON.parse(text))), values, (path, value) => {
        const json = JSON.parse(text);
        path.slice(0, -1).reduce((inner, key) => inner[key], json)[path.at(-1)] = value;
        let save;
        try {
          save = parse(json).save;
        } catch (error) {
          return expect(error).toBeInstanceOf(InputError);
        }
        expect(transcriptOf(save).join('')).not.toMatch(/\p{Cc}|undefined|NaN/u);
        expect(playOut(new Match(save), wildPlayer).outcome).toBeDefined();
        if (!name.includes('tactics'))
          expect(narrators[save.game].verdict(jobs.review(save)).join('')).toMatch(/^(?!.*(NaN|undefined))./);
      });
      fc.assert(property, { seed: 4, numRuns: 300 });
    },
  );
});

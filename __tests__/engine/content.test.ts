import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { readdirSync } from 'node:fs';
import { loadDrawings } from '#engine/content/assets.js';
import { assetPath } from '#engine/content/files.js';
import { loadFortuneFile, loadFortunes, parseFortunes } from '#engine/content/fortunes.js';
import { bundledMaps, loadMap } from '#engine/games/battle/content/maps.js';
import { parseMap } from '#engine/games/battle/content/parseMap.js';
import { InputError } from '#engine/util/errors.js';
import { cleanText } from '#engine/util/text.js';
import { PALETTES } from '#ui/theme/palettes.js';
import { VALLEY } from '../support/games.js';
import { scratch, scratchFile } from '../support/program.js';

const read = (text: string) => parseMap(Buffer.from(text), 'file name');
const ENCODINGS = [
  ['utf8', false],
  ['utf8', true],
  ['utf16le', true],
  ['utf16be', true],
] as const;

describe('maps', () => {
  test.each([
    '1 2 3 0 4 1 1 1 1',
    '1\n2\n3\n0\n4\n1\n1\n1\n1\n',
    '# a comment\r\n\r\n 1, 2, 3 \r\n0;4;1\r\n| 1 | 1 | 1 |',
    '1\t2\t3\r0\t4\t1\r1\t1\t1\t\r\t\t\r',
    '"1","2.0","03",\n,,,\n,0,4,1\n1\u00a01\u00a01',
    '１　２　３\n０，４，１\n１、１、１',
    '#REF! is only a comment here\n1 2 3 0 4 1 1 1 1',
    'sep=;\n1;2;3\n0;4;1\n1;1;1',
    '\x1b[1m1\x1b[0m 2 3 0 4 1 1 1 1\x1a',
  ])('reads %j', (text) => expect(read(text)).toEqual({ name: 'file name', sections: VALLEY.sections }));

  test.each([
    ['Level 2', 'Level 2'],
    ['"Hill, the ""Old"" One",,\nA,B,C', 'Hill, the "Old" One'],
    ['"Hill","",""', 'Hill'],
    ['忍者の谷\n=====', '忍者の谷'],
    ['Red\x1b]0;owned\x07 Hill', 'Red Hill'],
  ])('takes %j as a title', (title, name) =>
    expect(read(`${title}\n1 2 3\n0 4 1\n1 1 1`)).toEqual({ ...VALLEY, name }),
  );

  test.each([
    ['1 2 3\n0 4 1\n1 1', 'line 3: a map is nine numbers, but this has only 8'],
    ['1 2 3\n0 4 1\n1 1 1\n7', 'line 4: a map is nine numbers, and here is a tenth'],
    ['Hill\n,2,3\n0,4,1\n1,1,1', 'line 2: a map is nine numbers, but this has only 8; this row has 2'],
    ['1,2,3\n0,4,\n1,1,1', 'line 2: a map is nine numbers, but this has only 8'],
    ['1 2 3 4\n0 4 1\n1 1 1', 'line 1: a map is nine numbers, but this has 10; this row has 4'],
    ['Hill\n#DIV/0!,2,3\n0,4,1\n1,1,1', 'line 2: "#DIV/0!" is a spreadsheet'],
    ['1;2;3\n#NV;4;1\n1;1;1', 'line 2: "#NV" is a spreadsheet'],
    ['1\t2\t3\n###\t4\t1\n1\t1\t1', 'line 2: "###" is a spreadsheet'],
    ['#TODO 1 2\n1 2 3\n0 4 1', 'line 3: a map is nine numbers, but this has only 6'],
    ['1 2 3\n0 -1 1\n1 1 1', 'line 2: "-1" is not a whole number'],
    ['1 2.5 3\n0 4 1\n1 1 1', 'line 1: "2.5" is not a whole number'],
    ['1 2 3\n0 100 1\n1 1 1', 'line 2: "100" is not a whole number from 0 to 99'],
    ['1,,2,3\n0,4,1\n1,1,1', 'line 1: there is an empty cell'],
    ['1\t\t2\t3\n0\t4\t1\n1\t1\t1', 'line 1: there is an empty cell'],
    ['"1","2,5"\n0,4,1\n1,1,1', 'line 1: "2,5" could be one number or two'],
    ['1,000 5\n0 4 1\n1 1 1', 'line 1: "1,000" could be one number or two'],
    ['1 2 3\n0 4 1\n1 1 1\v2', 'line 3: a map is nine numbers, and here is a tenth'],
    ['1 2 3\n0 four 1\n1 1 1', 'line 2: "four" is a word'],
    ['1 two 3\n0 4 1\n1 1 1', 'line 1: "two" is a word'],
    ['1 2 3\n0 4 1\n1 1 1\nThe end', 'line 4: "The" is a word'],
  ])('refuses %j with the file, line and cause', (text, message) => {
    expect(() => loadMap(scratchFile('hill.txt', text))).toThrow(`hill.txt, ${message}`);
  });

  test.each([
    ['missing', () => `${scratch()}/none.txt`, 'none.txt: there is no such file'],
    ['a folder', scratch, 'it is a folder'],
    ['a device', () => '/dev/zero', 'it is a device'],
    ['binary', () => scratchFile('map.png', Buffer.from([0x89, 0x50, 0, 1])), 'it is a binary file'],
    ['too large', () => scratchFile('big.txt', ' '.repeat(256 * 1024 + 1)), 'the limit is 256 KB'],
  ])('refuses a file that is %s', (_name, path, message) => expect(() => loadMap(path())).toThrow(message));

  test('a typed path may be quoted or hold spaces, and names an untitled map', () => {
    const file = scratchFile('my hill.txt', '0 0 0 0 0 0 0 0 0');
    for (const typed of [file, `"${file}"`, ` '${file}' `, file.replace(' ', '\\ ')])
      expect(loadMap(typed).name).toBe('my hill');
  });

  test('any nine numbers survive any encoding, separator and line end', () => {
    const counts = fc.array(fc.nat(99), { minLength: 9, maxLength: 9 });
    const gaps = fc.array(
      fc.constantFrom(' ', '\t', ',', '; ', ' | ', '\u00a0', '\n', '\r\n', '\r', ',\n\n'),
      { minLength: 9, maxLength: 9 },
    );
    const property = fc.property(
      counts,
      gaps,
      fc.constantFrom(...ENCODINGS),
      (sections, after, [encoding, addBOM]) => {
        const text = `Café\n${sections.map((count, index) => count + after[index]).join('')}`;
        expect(parseMap(iconv.encode(text, encoding, { addBOM }), '')).toEqual({ name: 'Café', sections });
      },
    );
    fc.assert(property, { seed: 2, numRuns: 300 });
  });
});

describe('events', () => {
  test.each(ENCODINGS)('curly quotes survive %s (mark: %s)', (encoding, addBOM) => {
    const bytes = iconv.encode('# note\r\n “It’s fine” – café \r\n\r\nTwo\r\n ', encoding, { addBOM });
    expect(parseFortunes(bytes)).toEqual(['“It’s fine” – café', 'Two']);
  });

  test('the limits are 2,000 lines of 300 characters', () => {
    expect(parseFortunes(Buffer.from(`${'😀'.repeat(300)}\n${'x\n'.repeat(1999)}`))).toHaveLength(2000);
    expect(() => parseFortunes(Buffer.from('x\n'.repeat(2001)))).toThrow('the limit is 2000');
    expect(() => parseFortunes(Buffer.from('x'.repeat(301)))).toThrow('at most 300');
    expect(() => parseFortunes(Buffer.from(' \n# nothing\n'))).toThrow('no event');
  });

  test.each(['忍', '😀'])('a file of the most and the longest lines of %s is read', (character) => {
    const file = scratchFile(
      'events.txt',
      `${character.repeat(character.length > 1 ? 150 : 300)}\n`.repeat(2000),
    );
    expect(loadFortuneFile(file)).toHaveLength(2000);
  });

  test.each([
    ['Shift-JIS', iconv.encode('忍者の谷', 'shift_jis')],
    ['CP1251', iconv.encode('Долина', 'cp1251')],
    ['Windows-1252', iconv.encode('It’s fine', 'windows-1252')],
    ['UTF-8 with a stray byte', Buffer.concat([Buffer.from('忍者の谷\n'), Buffer.of(0x92)])],
    ['UTF-8 with a mark and a stray byte', Buffer.concat([Buffer.from('\ufeff忍者の谷\n'), Buffer.of(0x92)])],
    ['UTF-16 that is cut off', Buffer.from('\ufeff忍者', 'utf16le').subarray(0, -1)],
  ])('%s is refused, with the way to save it', (_name, bytes) => {
    expect(() => parseFortunes(bytes)).toThrow('Save As, and pick the encoding UTF-8');
  });
});

describe('any bytes give a value or a named error, and never a control character', () => {
  const pieces = fc.constantFrom(
    '1',
    '0 ',
    ',',
    '"',
    '\n',
    '\r',
    '\t',
    'a',
    '#',
    '\x1b[',
    '\x1b]',
    '\x07',
    '\x9b',
    '\u202e',
    '😀',
    '\ufeff',
  );
  const bytes = fc.oneof(
    fc.uint8Array({ maxLength: 60 }).map((array) => Buffer.from(array)),
    fc.array(pieces, { maxLength: 40, size: 'max' }).map((parts) => Buffer.from(parts.join(''))),
  );

  test.each([
    ['map', (input) => parseMap(Buffer.concat([input, Buffer.from('\n1 2 3 4 5 6 7 8 9')]), 'x').name],
    ['events', (input) => parseFortunes(input).join('')],
  ])('%s', (_name, parse) => {
    const property = fc.property(bytes, (input) => {
      let shown;
      try {
        shown = parse(input);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        shown = error.message;
      }
      expect(shown).not.toMatch(/[\p{Cc}\u202e]/u);
    });
    fc.assert(property, { seed: 3, numRuns: 2000 });
  });

  test('whole escape sequences go, and ordinary text stays', () => {
    expect(cleanText('a\x1b[31mb\x1b]8;;http://x\x1b\\c\x9b2Jd 👩‍🚀 [1m %s')).toBe('abcd 👩‍🚀 [1m %s');
  });
});

describe('bundled files', () => {
  test('there are 20 different good and bad events, and six maps', () => {
    const { good, bad } = loadFortunes({ good: assetPath('good.txt'), bad: assetPath('bad.txt') });
    expect(good.length).toBe(20);
    expect(bad.length).toBe(20);
    expect(new Set([...good, ...bad]).size).toBe(40);
    expect(bundledMaps()).toHaveLength(6);
    expect(loadMap('contested-valley')).toEqual(VALLEY);
  });

  test.each(readdirSync(assetPath('art')))('%s holds rectangles in known colours', (file) => {
    for (const rows of loadDrawings(file.replace('.txt', ''))) {
      expect(new Set(rows.map((row) => row.length)).size).toBe(1);
      expect(
        [...rows.join('')].filter(
          (pixel) =>
            pixel !== '.' &&
            !(pixel === '_' && /^(gear|role)-/.test(file)) &&
            !(pixel in PALETTES.dark.pixels),
        ),
      ).toEqual([]);
    }
  });
});

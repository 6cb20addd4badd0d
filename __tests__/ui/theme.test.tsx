import { describe, expect, test } from '@jest/globals';
import iconv from 'iconv-lite';
import { Box } from 'ink';
import { render } from 'ink-testing-library';
import { range } from '#engine/util/lists.js';
import { channelsOf, indexedChannels, nearestIndex } from '#terminal/colors.js';
import { Bars } from '#ui/components/Chart.js';
import { Die } from '#ui/components/Die.js';
import { Column, Line } from '#ui/components/Text.js';
import { GLYPHS } from '#ui/theme/glyphs.js';
import { readOwnColors } from '#ui/theme/ownColors.js';
import { PALETTES, TONES } from '#ui/theme/palettes.js';
import { createTheme } from '#ui/theme/theme.js';

/** As WCAG 2 defines it. */
function contrast(...colors: number[][]) {
  const linear = (value: number) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const luminances = colors.map((channels) =>
    channels.reduce(
      (total, value, index) => total + linear(value / 255) * [0.2126, 0.7152, 0.0722][index],
      0.05,
    ),
  );
  return Math.max(...luminances) / Math.min(...luminances);
}

// A terminal chooses its own sixteen. These are xterm's.
const XTERM =
  '000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff'.split(
    ' ',
  );
const DEPTHS = {
  'true colour': ([hex]) => channelsOf(hex),
  '256 colours': ([hex, , indexed]) => indexedChannels(indexed ?? nearestIndex(hex)),
  '16 colours': ([, ansi]) => channelsOf(`#${XTERM[ansi]}`),
};

describe.each(Object.entries(PALETTES))('the %s palette', (_name, { background, tones }) => {
  test.each(Object.entries(DEPTHS))('keeps all text at 4.5:1 or better in %s', (_depth, shown) => {
    const faint = Object.entries(tones).filter(
      ([tone, color]) => tone !== 'frame' && contrast(shown(color), shown(background)) < 4.5,
    );
    expect(faint).toEqual([]);
  });
});

describe.each(Object.keys(PALETTES))("the %s theme on a player's own background", (name) => {
  const themeOn = (colors, depth = 3, paintsBackground = true) =>
    createTheme(
      name,
      { depth, charset: 'unicode', showArt: true, paintsBackground },
      readOwnColors(colors).colors,
    );

  const inkChannels = (color: string) =>
    color.startsWith('#') ? channelsOf(color) : indexedChannels(Number(/\((\d+)/.exec(color)[1]));

  function shown(code: string) {
    const [, kind, ...rest] = code.split(';').map(Number);
    return kind === 2 ? rest : indexedChannels(rest[0]);
  }

  test.each([2, 3])('keeps all text at 4.5:1 or better, at depth %i', (depth) => {
    for (const background of [
      '#fdf6e3',
      '#fff',
      '#000',
      '#002b36',
      '#777',
      '#757575',
      '#f00',
      '#0a0',
      '#00f',
    ]) {
      const { base, colorOf } = themeOn({ background }, depth);
      const faint = TONES.filter(
        (tone) => contrast(inkChannels(colorOf(tone)), shown(base.background)) < (tone === 'frame' ? 3 : 4.5),
      );
      expect([background, faint]).toEqual([background, []]);
    }
  });

  test('suits it in 16 colours too', () => {
    expect(themeOn({ background: '#fdf6e3' }, 1).base).toMatchObject({ foreground: '30', background: '107' });
  });

  test('leaves a tone that was given, however faint', () => {
    expect(themeOn({ background: '#fff', dim: '#eee' }).colorOf('dim')).toBe('#eeeeee');
  });

  test('changes nothing if that background is not painted', () => {
    const dimOn = (colors) => themeOn(colors, 3, false).colorOf('dim');
    expect(dimOn({ background: '#777' })).toEqual(dimOn({}));
  });
});

test.each([1, 2, 3, 4, 5, 6])('a die shows %i pips', (face) => {
  const { lastFrame, unmount } = render(<Die face={face} rows={3} />);
  expect(lastFrame().match(/●/g)).toHaveLength(face);
  unmount();
});

test('a column is fitted by display width, in whole characters', () => {
  const { lastFrame, unmount } = render(
    <Box width={12}>
      <Column width={5}>忍者くん</Column>
      <Column>|</Column>
      <Line>👩‍🚀</Line>
    </Box>,
  );
  expect(lastFrame().trimEnd()).toBe('忍者…|    👩‍🚀');
  unmount();
});

test('a chart is to scale: only the whole is of full height, and only nothing is flat', () => {
  const values = [1, 0.99, 0.89, 0.5, 0.01, 0];
  const chart = (
    <Bars width={7} height={2} values={values} min={0} max={1} label={() => ''} toneOf={() => 'text'} />
  );
  const { lastFrame, unmount } = render(chart);
  expect(
    lastFrame()
      .split('\n')
      .map((line) => line.trimEnd()),
  ).toEqual(['│█▇▆', '│████▁_']);
  unmount();
});

test("a theme can keep the terminal's own background", () => {
  const base = (paintsBackground) =>
    createTheme('dark', { depth: 3, charset: 'unicode', showArt: true, paintsBackground }).base;
  expect(base(true).background).toBe('48;2;18;19;42');
  expect(base(false).background).toBe('');
});

test('the Linux console is given only glyphs that its font has', () => {
  const font = iconv.decode(Buffer.from(range(256)), 'cp437') + '•♦►▲←↑→↓';
  expect([...Object.values(GLYPHS.console).flat().join('')].filter((glyph) => !font.includes(glyph))).toEqual(
    [],
  );
});

import { createContext, useContext } from 'react';
import { memoize } from '#engine/util/memoize.js';
import type { Settings } from '#saves/settings.js';
import type { Charset, ColorDepth } from '#terminal/capabilities.js';
import { NO_STYLE, styleOf, type Cell, type Style } from '#terminal/cells.js';
import { colorCode, inkColor, type Color } from '#terminal/colors.js';
import { GLYPHS, type Glyphs } from './glyphs.js';
import { paletteOn, type OwnColors } from './ownColors.js';
import { LIT_PIXELS, PALETTES, type Palette, type Tone } from './palettes.js';

export interface Display {
  depth: ColorDepth;
  charset: Charset;
  showArt: boolean;
  /** With its own background, a theme reads the same on a dark terminal and a light one. */
  paintsBackground?: boolean;
}

/** Every colour and glyph on the screen comes from here. */
export interface Theme extends Display {
  ascii: boolean;
  /** Whether a board can be a picture, which takes colour and half blocks. If not, it is in words. */
  drawsPlaces: boolean;
  glyphs: Glyphs;
  /** The colours of whatever is left uncoloured. */
  base: Style;
  /** For Ink's `color` props. There is none without colour. */
  colorOf(tone: Tone): string | undefined;
  /** The colour of one of the letters that art is drawn in, for text that stands on a picture. */
  colorOfPixel(pixel: string): string | undefined;
  /** Behind the selected row of a table, where there are colours to spare. */
  band?: string;
  /** The cell that shows two pixels, one above the other. `.` is no pixel. */
  pixelCell(upper: string, lower: string): Cell;
}

function paletteFor(
  name: Settings['theme'],
  display: Display,
  { background }: OwnColors,
): Palette | undefined {
  if (name === 'mono' || display.depth === 0) return undefined;
  return background && display.paintsBackground ? paletteOn(background, name, display.depth) : PALETTES[name];
}

export function createTheme(name: Settings['theme'], display: Display, own: OwnColors = {}): Theme {
  const glyphs = GLYPHS[display.charset];
  const ascii = display.charset === 'ascii';
  const palette = paletteFor(name, display, own);
  const toneCode = (tone: Tone): string =>
    palette ? colorCode(own[tone] ?? palette.tones[tone], display.depth, 'foreground') : '';
  const inInk = (color?: Color): string | undefined => palette && color && inkColor(color, display.depth);
  const pixelCode = (pixel: string, layer: 'foreground' | 'background'): string =>
    palette?.pixels[pixel] ? colorCode(palette.pixels[pixel], display.depth, layer) : '';

  const pixelCell: Theme['pixelCell'] = (upper, lower) => {
    if (!palette || ascii) {
      const isUpperLit = LIT_PIXELS.has(upper);
      const isLowerLit = LIT_PIXELS.has(lower);
      const text = glyphs.halves[Number(isUpperLit) + 2 * Number(isLowerLit)];
      return {
        text,
        style: text === ' ' ? NO_STYLE : styleOf(pixelCode(isUpperLit ? upper : lower, 'foreground'), '', ''),
      };
    }
    // A filled background has no seams between rows, whatever the font.
    if (upper === lower) return { text: ' ', style: styleOf('', pixelCode(upper, 'background'), '') };
    const [front, back] = lower === '.' ? [upper, lower] : [lower, upper];
    const style = styleOf(pixelCode(front, 'foreground'), pixelCode(back, 'background'), '');
    return { text: glyphs.halves[lower === '.' ? 1 : 2], style };
  };

  return {
    ...display,
    ascii,
    drawsPlaces: display.showArt && palette !== undefined && !ascii,
    glyphs,
    base: styleOf(
      display.paintsBackground || own.text ? toneCode('text') : '',
      palette && display.paintsBackground ? colorCode(palette.background, display.depth, 'background') : '',
      '',
    ),
    colorOf: (tone) =>
      tone === 'text' && !display.paintsBackground && !own.text
        ? undefined
        : inInk(own[tone] ?? palette?.tones[tone]),
    colorOfPixel: (pixel) => inInk(palette?.pixels[pixel]),
    band:
      display.depth >= 2 && display.paintsBackground && !own.background
        ? inInk(palette?.pixels.z)
        : undefined,
    pixelCell: memoize(Infinity, (upper: string, lower: string) => upper + lower, pixelCell),
  };
}

export const ThemeContext = createContext(
  createTheme('mono', { depth: 0, charset: 'unicode', showArt: true }),
);

export function useTheme(): Theme {
  return useContext(ThemeContext);
}

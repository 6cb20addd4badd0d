import type { ReactNode } from 'react';
import { range, sampledIndexes } from '../../engine/util/lists.js';
import { DIM, rightColumn, tint, type Row } from '../text/row.js';
import type { Tone } from '../theme/palettes.js';
import { useTheme } from '../theme/theme.js';
import type { Area } from './Panel.js';
import { Rows } from './Rows.js';

interface ChartProps extends Area {
  values: number[];
  min: number;
  max: number;
  label(value: number): string;
  toneOf(index: number): Tone;
  /** The value to point at, from a row below the chart. */
  marked?: number;
}

/** A bar from zero for each value, or for an even sample of them if there are more than columns. */
export function Chart({ width, height, values, min, max, label, toneOf, marked }: ChartProps): ReactNode {
  const { glyphs } = useTheme();
  const labelWidth = Math.max(label(min).length, label(max).length);
  const room = width - labelWidth - 1;
  const indexes = sampledIndexes(values.length, room);
  const step = Math.floor(room / indexes.length);
  const spaced = (glyph: string): string => glyph.repeat(step > 2 ? step - 1 : step).padEnd(step);

  const lines = marked === undefined ? height : height - 1;
  const levelOf = (value: number): number => Math.round(((value - min) / (max - min || 1)) * lines * 2);
  const zero = Math.min(levelOf(0), lines * 2 - 1);
  // Every bar keeps a sliver at zero, which also draws the axis.
  const isFilled = (value: number, half: number): boolean =>
    half === zero || (half >= Math.min(zero, levelOf(value)) && half < Math.max(zero, levelOf(value)));

  const rows = range(lines).map((line): Row => {
    const lower = (lines - 1 - line) * 2;
    const axis = line === 0 ? label(max) : line === lines - 1 ? label(min) : '';
    const cells = indexes.map((index) => {
      const glyph =
        glyphs.halves[
          Number(isFilled(values[index], lower + 1)) + 2 * Number(isFilled(values[index], lower))
        ];
      return tint(toneOf(index), spaced(glyph));
    });
    return [rightColumn(axis, labelWidth, DIM), tint('frame', glyphs.axis), cells];
  });
  if (marked !== undefined) {
    const bar = indexes.findIndex((index) => index >= marked);
    rows.push([
      ' '.repeat(labelWidth + 1 + bar * step + Math.max(0, Math.floor((step - 2) / 2))),
      tint('accent', glyphs.up),
    ]);
  }
  return <Rows width={width} rows={rows} />;
}

import type { ReactNode } from 'react';
import { clamp, inSteps, range, sampledIndexes } from '#engine/util/lists.js';
import type { Tone } from '../theme/palettes.js';
import { useTheme } from '../theme/theme.js';
import type { Area } from '../windowSizes.js';
import { DIM, rightColumn, tint, type Row } from './row.js';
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
  const startOf = (bar: number): number => Math.floor((bar * room) / indexes.length);
  const spaced = (glyph: string, bar: number): string => {
    const step = startOf(bar + 1) - startOf(bar);
    return glyph.repeat(room / indexes.length >= 3 ? step - 1 : step).padEnd(step);
  };

  // Zero lies between two lines, and each side of it has its own share of them.
  const lines = marked === undefined ? height : height - 1;
  const linesBelow = inSteps(-min / (max - min || 1), lines);
  const steps = glyphs.levels.length - 1;
  const glyphOf = (value: number, level: number): string => {
    if (level < 0) {
      // A bar that hangs below zero can only be drawn in half cells.
      const [empty, upperHalf, , whole] = glyphs.halves;
      const halvesAbove = 2 * (-level - 1);
      const halves = inSteps(value / min, linesBelow * 2) - halvesAbove;
      return [empty, upperHalf, whole][clamp(halves, 0, 2)];
    }
    const filled = inSteps(value / max, (lines - linesBelow) * steps) - level * steps;
    return value === 0 && level === 0 ? '_' : glyphs.levels[clamp(filled || 0, 0, steps)];
  };

  const rows = range(lines).map((line): Row => {
    const axis = line === 0 || line === lines - 1 ? label(line === 0 ? max : min) : '';
    const level = lines - 1 - line - linesBelow;
    const cells = indexes.map((index, bar) =>
      tint(toneOf(index), spaced(glyphOf(values[index], level), bar)),
    );
    return [rightColumn(axis, labelWidth, DIM), tint('frame', glyphs.axis), cells];
  });
  if (marked !== undefined) {
    const bar = indexes.findIndex((index) => index >= marked);
    rows.push([
      ' '.repeat(
        labelWidth + 1 + Math.max(startOf(bar), Math.floor((startOf(bar) + startOf(bar + 1)) / 2) - 1),
      ),
      tint('accent', glyphs.up),
    ]);
  }
  return <Rows width={width} rows={rows} />;
}

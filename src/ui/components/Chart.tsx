import { Box } from 'ink';
import type { ReactNode } from 'react';
import { clamp, inSteps, range, sampledIndexes } from '#engine/util/lists.js';
import type { Glyphs } from '../theme/glyphs.js';
import type { Tone } from '../theme/palettes.js';
import { useTheme } from '../theme/theme.js';
import type { Area } from '../windowSizes.js';
import { Fill } from './Fill.js';
import { Line, Text } from './Text.js';

interface ChartProps {
  values: number[];
  min: number;
  max: number;
  label(value: number): string;
  toneOf(index: number): Tone;
  /** The value to point at, from a row below the chart. */
  marked?: number;
  /** So that a few values do not become slabs. */
  widestBar?: number;
}

/** The glyphs of one bar, from the top. Zero lies between two lines, and each side of it has its own share of them. */
function barOf(value: number, { min, max }: ChartProps, lines: number, glyphs: Glyphs): string[] {
  const linesBelow = inSteps(-min / (max - min || 1), lines);
  const steps = glyphs.levels.length - 1;
  return range(lines).map((line) => {
    const level = lines - 1 - line - linesBelow;
    if (level < 0) {
      // A bar that hangs below zero can only be drawn in half cells.
      const [empty, upperHalf, , whole] = glyphs.halves;
      const halves = inSteps(value / min, linesBelow * 2) - 2 * (-level - 1);
      return [empty, upperHalf, whole][clamp(halves, 0, 2)];
    }
    const filled = inSteps(value / max, (lines - linesBelow) * steps) - level * steps;
    return value === 0 && level === 0 ? '_' : glyphs.levels[clamp(filled || 0, 0, steps)];
  });
}

/** A bar from zero for each value, or for an even sample of them if there are more than columns. */
export function Bars({ width, height, ...chart }: ChartProps & Area): ReactNode {
  const { glyphs } = useTheme();
  const { values, min, max, label, toneOf, marked, widestBar = Infinity } = chart;
  const labelWidth = Math.max(label(min).length, label(max).length);
  const room = Math.min(width - labelWidth - 1, widestBar * values.length);
  const indexes = sampledIndexes(values.length, room);
  const lines = marked === undefined ? height : height - 1;
  const pointedAt = marked === undefined ? -1 : indexes.findIndex((index) => index >= marked);
  const startOf = (bar: number): number => Math.floor((bar * room) / indexes.length);
  const gap = room / indexes.length >= 3 ? 1 : 0;

  return (
    <Box>
      <Box
        width={labelWidth}
        height={lines}
        flexDirection="column"
        justifyContent="space-between"
        alignItems="flex-end"
      >
        <Line tone="dim">{label(max)}</Line>
        {lines > 1 && <Line tone="dim">{label(min)}</Line>}
      </Box>
      <Text tone="frame">
        {range(lines)
          .map(() => glyphs.axis)
          .join('\n')}
      </Text>
      {indexes.map((index, bar) => {
        const barWidth = startOf(bar + 1) - startOf(bar) - gap;
        const rows = barOf(values[index], chart, lines, glyphs).map((glyph) => glyph.repeat(barWidth));
        return (
          <Box key={bar} width={barWidth} marginRight={gap} flexDirection="column" alignItems="center">
            <Text tone={toneOf(index)}>{rows.join('\n')}</Text>
            {bar === pointedAt && <Text tone="accent">{glyphs.up}</Text>}
          </Box>
        );
      })}
    </Box>
  );
}

/** Those bars, in the room that is left. */
export function Chart(chart: ChartProps): ReactNode {
  return <Fill>{(area) => <Bars {...chart} {...area} />}</Fill>;
}

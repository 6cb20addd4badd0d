import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Tone } from '../theme/palettes.js';
import { useTheme } from '../theme/theme.js';
import type { Area } from '../windowSizes.js';
import { layOut, rowWidth } from './layOut.js';
import { Lines } from './Lines.js';
import { tint, type Row } from './row.js';

interface PanelProps extends Area {
  title?: Row;
  /** Set into the bottom border, at the right. */
  footer?: Row;
  tone?: Tone;
  /** A heavy border, so that the selection never depends on colour. */
  isSelected?: boolean;
  /** Columns kept clear inside each side. */
  padding?: number;
  /** Centres the contents both ways. */
  isCentered?: boolean;
  children?: ReactNode;
}

export function Panel(props: PanelProps): ReactNode {
  const { width, height, title, footer, isSelected, padding = 0, isCentered, children } = props;
  const theme = useTheme();
  const tone = props.tone ?? (isSelected ? 'accent' : 'frame');
  const {
    topLeft,
    topRight,
    bottomLeft,
    bottomRight,
    top: across,
    left: down,
  } = isSelected ? theme.glyphs.heavyBorder : theme.glyphs.border;

  const inner = width - 2;
  const edge = (start: string, label: Row, end: string, side: 'left' | 'right'): string => {
    const room = inner - rowWidth(label);
    const spaced = label && (room >= 4 ? [' ', label, ' '] : label);
    const parts = [room >= 2 && tint(tone, across), spaced, { text: across, tone, stretches: true }];
    return layOut(
      [tint(tone, start), side === 'left' ? parts : parts.reverse(), tint(tone, end)],
      width,
      theme,
    );
  };
  const sides = layOut(tint(tone, down + ' '.repeat(inner) + down), width, theme);
  const lines = [
    edge(topLeft, title, topRight, 'left'),
    ...Array<string>(height - 2).fill(sides),
    edge(bottomLeft, footer, bottomRight, 'right'),
  ];

  return (
    <Box width={width} height={height} flexShrink={0}>
      <Lines width={width} lines={lines} />
      <Box
        position="absolute"
        marginLeft={1 + padding}
        marginTop={1}
        width={inner - 2 * padding}
        height={height - 2}
        flexDirection="column"
        justifyContent={isCentered ? 'center' : 'flex-start'}
        overflow="hidden"
      >
        {/* Yoga rounds text and boxes differently, so centred contents must move as one box. */}
        {isCentered ? (
          <Box flexDirection="column" alignItems="center">
            {children}
          </Box>
        ) : (
          children
        )}
      </Box>
    </Box>
  );
}

const NARROW_PANE = 34;

/** A narrow pane of prose needs every column. */
export function paddingAt(width: number): number {
  return width > NARROW_PANE ? 1 : 0;
}

import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import isEqual from 'react-fast-compare';
import { pipsOf } from '#engine/luck/dice.js';
import { diePicture, dieSize, faceOnShow, TUMBLE_FRAMES } from '../art/dice.js';
import { useTheme, type Theme } from '../theme/theme.js';
import type { Area } from '../windowSizes.js';
import { Picture } from './Picture.js';
import { Text } from './Text.js';

interface DieProps {
  face: number;
  /** The rows that it may take at rest. */
  rows: number;
  /** What it is thrown across, if that is more than its own place. */
  room?: Area;
  /** While it tumbles, the frame it is on. */
  tumble?: number;
}

/** A die of glyphs, where pixels cannot be drawn. */
const SMALL = { width: 7, height: 3 };

export function dieWidth(rows: number, { drawsPlaces }: Theme): number {
  return (drawsPlaces && dieSize(rows * 2)) || SMALL.width;
}

export const Die = memo(function Die({ face, rows, room, tumble }: DieProps): ReactNode {
  const theme = useTheme();
  const { width, height } = room ?? { width: dieWidth(rows, theme), height: rows };
  const size = theme.drawsPlaces ? dieSize(rows * 2) : 0;
  if (size > 0) return <Picture bitmap={diePicture(face, size, width, height * 2, tumble)} />;

  const way = tumble === undefined ? 0 : 1 - (tumble + 1) / TUMBLE_FRAMES;
  const pips = pipsOf(faceOnShow(face, tumble)).map(
    (row) => ` ${row.map((pip) => (pip ? theme.glyphs.pip : ' ')).join(' ')} `,
  );
  return (
    <Box
      width={width}
      height={height}
      flexShrink={0}
      paddingLeft={Math.round(way * (width - SMALL.width))}
      alignItems={tumble !== undefined && tumble % 3 < 2 && way > 0.2 ? 'flex-start' : 'flex-end'}
    >
      <Text inverse>{pips.join('\n')}</Text>
    </Box>
  );
}, isEqual);

import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Clickable } from '../components/Clickable.js';
import type { Area } from '../windowSizes.js';
import { Panel } from './Panel.js';
import { dim, strong, tint, type Row } from './row.js';
import { Rows } from './Rows.js';

interface CardProps extends Area {
  title: string;
  /** The digit that picks it: a die's face, or any other card's place. */
  digit?: number;
  isSelected: boolean;
  /** Beside the first rows. */
  picture?: ReactNode;
  rows: Row[];
  /** How wide `rows` were made. */
  textWidth: number;
  /** The rows that the picture and its words have. By default, all that is left. */
  headHeight?: number;
  /** Under both, across the whole card. */
  below?: Row[];
  onPick?(): void;
}

/** One of a few things to choose among. */
export function Card({
  width,
  height,
  title,
  digit,
  isSelected,
  picture,
  rows,
  textWidth,
  headHeight,
  below = [],
  onPick,
}: CardProps): ReactNode {
  return (
    <Clickable onClick={onPick}>
      <Panel
        width={width}
        height={height}
        title={strong(isSelected ? 'accent' : 'text', title)}
        footer={digit !== undefined && [dim('key '), tint('accent', String(digit))]}
        isSelected={isSelected}
      >
        <Box
          height={headHeight ?? height - 2 - below.length}
          justifyContent="center"
          alignItems="center"
          gap={1}
          flexShrink={0}
        >
          {picture}
          {textWidth > 0 && (
            <Box width={textWidth} flexShrink={0}>
              <Rows width={textWidth} rows={rows} />
            </Box>
          )}
        </Box>
        <Rows width={width - 2} rows={below.map((row) => [' ', row])} />
      </Panel>
    </Clickable>
  );
}

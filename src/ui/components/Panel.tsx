import { Box, type BoxProps, type DOMElement } from 'ink';
import type { ReactNode, RefObject } from 'react';
import type { Tone } from '../theme/palettes.js';
import { useTheme } from '../theme/theme.js';
import { Line } from './Text.js';

export interface PanelProps extends BoxProps {
  /** Laid over the top border. Plain words are dim. */
  title?: ReactNode;
  /** In place of a title, a table's headings, which stand over its columns. */
  headings?: ReactNode;
  /** Laid over the bottom border, at the right. */
  footer?: ReactNode;
  tone?: Tone;
  /** A heavy border, so that the selection never depends on colour. */
  isSelected?: boolean;
  /** Whether the title and the footer start at the very corners, for a panel with no columns to spare. */
  isTight?: boolean;
  /** For measuring the room inside the border. */
  viewRef?: RefObject<DOMElement | null>;
  children?: ReactNode;
}

/** For a panel that takes whatever room its neighbours leave. */
export const REST = { flexGrow: 1, flexShrink: 1, flexBasis: 0 } as const;

/** A bordered box, whose contents stand in a column. Whatever does not fit is cut off. */
export function Panel({
  title,
  headings,
  footer,
  tone,
  isSelected,
  paddingX = 1,
  justifyContent,
  alignItems,
  isTight,
  viewRef,
  children,
  ...size
}: PanelProps): ReactNode {
  const { glyphs, colorOf } = useTheme();
  return (
    <Box
      borderStyle={isSelected ? glyphs.heavyBorder : glyphs.border}
      borderColor={colorOf(tone ?? (isSelected ? 'accent' : 'frame'))}
      flexDirection="column"
      flexShrink={0}
      {...size}
    >
      {title && (
        <Box marginTop={-1} marginLeft={isTight ? 0 : 1} height={1} flexShrink={0}>
          <Line tone="dim"> {title} </Line>
        </Box>
      )}
      {headings && (
        <Box marginTop={-1} paddingX={paddingX} height={1} flexShrink={0}>
          {headings}
        </Box>
      )}
      <Box ref={viewRef} flexGrow={1} flexDirection="column" overflow="hidden">
        <Box flexGrow={1} flexShrink={0} flexDirection="column" {...{ paddingX, justifyContent, alignItems }}>
          {children}
        </Box>
      </Box>
      {footer && (
        <Box
          marginBottom={-1}
          marginRight={isTight ? 0 : 1}
          height={1}
          flexShrink={0}
          justifyContent="flex-end"
        >
          <Line tone="dim"> {footer} </Line>
        </Box>
      )}
    </Box>
  );
}

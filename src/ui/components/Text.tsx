import { Box, Text as InkText, type TextProps as InkTextProps } from 'ink';
import { Fragment, isValidElement, memo, type ReactNode } from 'react';
import isEqual from 'react-fast-compare';
import type { Tone } from '../theme/palettes.js';
import { useTheme } from '../theme/theme.js';

export interface TextProps extends InkTextProps {
  tone?: Tone;
}

function isOnlyWords(node: ReactNode): boolean {
  if (Array.isArray(node)) return node.every(isOnlyWords);
  return (
    !isValidElement<TextProps>(node) ||
    ((node.type === Text || node.type === Fragment) && isOnlyWords(node.props.children))
  );
}

/** Most of a screen's words are the same after a key. Any other component among them may have changed, whatever its props. */
function isSameText(before: TextProps, after: TextProps): boolean {
  return isOnlyWords(after.children) && isEqual(before, after);
}

/** Ink's `Text`, which also takes one of the theme's tones. */
export const Text = memo(function Text({ tone, ...props }: TextProps): ReactNode {
  const { colorOf } = useTheme();
  return <InkText color={tone && colorOf(tone)} {...props} />;
}, isSameText);

/** Text that keeps to one row. */
export const Line = memo(function Line({ tone, ...props }: TextProps): ReactNode {
  const { colorOf } = useTheme();
  return <InkText wrap="truncate" color={tone && colorOf(tone)} {...props} />;
}, isSameText);

interface ColumnProps extends TextProps {
  /** Without one, it takes the room that the other columns leave. */
  width?: number;
  align?: 'left' | 'center' | 'right';
}

const JUSTIFIED = { left: 'flex-start', center: 'center', right: 'flex-end' } as const;

/** One cell in a row of a table. */
export const Column = memo(function Column({ width, align = 'left', tone, ...text }: ColumnProps): ReactNode {
  const { colorOf } = useTheme();
  const size = width === undefined ? { flexGrow: 1, flexBasis: 0 } : { width, flexShrink: 0 };
  return (
    <Box {...size} justifyContent={JUSTIFIED[align]}>
      <InkText wrap="truncate" color={tone && colorOf(tone)} {...text} />
    </Box>
  );
}, isSameText);

/** How the label of whatever is selected looks. */
export function selectedIf(isSelected?: boolean, otherwise?: Tone): TextProps {
  return isSelected ? { tone: 'accent', bold: true } : { tone: otherwise };
}

/** The parts that there are, with something between each two. */
export function joined(parts: ReactNode[], separator: ReactNode): ReactNode {
  return parts.filter(Boolean).map((part, index) => (
    <Fragment key={index}>
      {index > 0 && separator}
      {part}
    </Fragment>
  ));
}

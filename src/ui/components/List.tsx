import { Box } from 'ink';
import type { ReactNode } from 'react';
import { clamp } from '#engine/util/lists.js';
import { useMeasured } from '../hooks/useMeasured.js';
import { useTheme } from '../theme/theme.js';
import { Clickable } from './Clickable.js';
import { Panel, REST, type PanelProps } from './Panel.js';
import { Column, Line } from './Text.js';

interface ListProps<Item> extends Omit<PanelProps, 'children'> {
  /** The cells of a row that stays above the rest. */
  header?: ReactNode;
  /** Where this changes from one item to the next, it stands between them. */
  headingOf?(item: Item): string | undefined;
  items: Item[];
  index: number;
  onPick?(index: number): void;
  /** The cells of one item's row. */
  children(item: Item, isSelected: boolean): ReactNode;
}

/** The height at which a list with a header shows so many items. */
export function listHeightFor(items: number): number {
  return items + 3;
}

/** A row of a table, with the pointer and a band behind it if it is the one selected. */
export function TableRow({ isSelected, children }: { isSelected?: boolean; children: ReactNode }): ReactNode {
  const { glyphs, band } = useTheme();
  return (
    <Box height={1} flexShrink={0} paddingRight={1} backgroundColor={isSelected ? band : undefined}>
      <Column width={1} tone="accent" bold>
        {isSelected && glyphs.pointer}
      </Column>
      {children}
    </Box>
  );
}

function Heading({ children }: { children: string }): ReactNode {
  const { glyphs, colorOf } = useTheme();
  return (
    <Box height={1} flexShrink={0}>
      <Line tone="ours"> {children} </Line>
      <Box
        flexGrow={1}
        borderStyle={glyphs.border}
        borderColor={colorOf('frame')}
        borderBottom={false}
        borderLeft={false}
        borderRight={false}
      />
    </Box>
  );
}

/** A table that scrolls to keep one row in view. Only the rows on show are built. */
export function List<Item>({
  header,
  items,
  index,
  headingOf,
  onPick,
  children,
  ...panel
}: ListProps<Item>): ReactNode {
  const [view, { height }] = useMeasured();
  // A line is an item's place, or a heading.
  const lines = items.flatMap((item, place): (number | string)[] => {
    const heading = headingOf?.(item);
    return heading && (place === 0 || heading !== headingOf?.(items[place - 1])) ? [heading, place] : [place];
  });
  const visible = Math.max(0, header ? height - 1 : height);
  const start = clamp(lines.indexOf(index) - Math.floor(visible / 2), 0, Math.max(0, lines.length - visible));
  const shown = lines.slice(start, start + visible);
  const pick = (line?: number | string): void => void (typeof line === 'number' && onPick?.(line));
  return (
    <Panel
      {...(panel.height === undefined && REST)}
      {...panel}
      paddingX={0}
      viewRef={view}
      footer={lines.length > visible && `${index + 1} of ${items.length}`}
    >
      {header && <TableRow>{header}</TableRow>}
      <Clickable onClick={({ row }) => pick(shown.at(row))}>
        {shown.map((line, row) =>
          typeof line === 'string' ? (
            <Heading key={row}>{line}</Heading>
          ) : (
            <TableRow key={row} isSelected={line === index}>
              {children(items[line], line === index)}
            </TableRow>
          ),
        )}
      </Clickable>
    </Panel>
  );
}

import type { ReactNode } from 'react';
import { clamp } from '#engine/util/lists.js';
import { Clickable } from '../components/Clickable.js';
import { useTheme } from '../theme/theme.js';
import type { Area } from '../windowSizes.js';
import { Panel } from './Panel.js';
import { dim, strong, tint, type Row } from './row.js';
import { Rows } from './Rows.js';

interface ListProps<Item> extends Area {
  title: string;
  header?: Row;
  /** Where this changes from one item to the next, it stands between them. */
  headingOf?(item: Item): string | undefined;
  items: Item[];
  index: number;
  rowOf(item: Item, isSelected: boolean): Row;
  onPick?(index: number): void;
}

/** The height at which a list with a header shows so many items. */
export function listHeightFor(items: number): number {
  return items + 3;
}

/** A table that scrolls to keep one row in view. Only the rows on show are built. */
export function List<Item>({
  width,
  height,
  title,
  header,
  items,
  index,
  rowOf,
  headingOf,
  onPick,
}: ListProps<Item>): ReactNode {
  const { pointer, border } = useTheme().glyphs;
  // A line is an item's place, or a heading.
  const lines = items.flatMap((item, place): (number | string)[] => {
    const heading = headingOf?.(item);
    return heading && (place === 0 || heading !== headingOf?.(items[place - 1])) ? [heading, place] : [place];
  });
  const visible = height - (header === undefined ? 2 : 3);
  const start = clamp(lines.indexOf(index) - Math.floor(visible / 2), 0, Math.max(0, lines.length - visible));
  const shown = lines.slice(start, start + visible);
  const rows = shown.map((line): Row =>
    typeof line === 'string'
      ? [tint('ours', ` ${line} `), { text: border.top, tone: 'frame', stretches: true }]
      : [strong('accent', line === index ? pointer : ' '), rowOf(items[line], line === index)],
  );
  const pick = (line: number | string): void => void (typeof line === 'number' && onPick?.(line));
  return (
    <Panel
      width={width}
      height={height}
      title={dim(title)}
      footer={lines.length > visible && dim(`${index + 1} of ${items.length}`)}
    >
      {header !== undefined && <Rows width={width - 2} rows={[[' ', header]]} />}
      <Clickable onClick={({ row }) => pick(shown[row])}>
        <Rows width={width - 2} rows={rows} />
      </Clickable>
    </Panel>
  );
}

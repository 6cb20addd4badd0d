import type { ReactNode } from 'react';
import { clamp } from '../../engine/util/lists.js';
import { dim, strong, type Row } from '../text/row.js';
import { useTheme } from '../theme/theme.js';
import { Clickable } from './Clickable.js';
import { Panel, type Area } from './Panel.js';
import { Rows } from './Rows.js';

interface ListProps<Item> extends Area {
  title: string;
  header: Row;
  items: Item[];
  index: number;
  rowOf(item: Item, isSelected: boolean): Row;
  onPick?(index: number): void;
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
  onPick,
}: ListProps<Item>): ReactNode {
  const { pointer } = useTheme().glyphs;
  const visible = height - 3;
  const start = clamp(index - Math.floor(visible / 2), 0, Math.max(0, items.length - visible));
  const rows = items.slice(start, start + visible).map((item, offset): Row => {
    const isSelected = start + offset === index;
    return [strong('accent', isSelected ? pointer : ' '), rowOf(item, isSelected)];
  });
  return (
    <Panel
      width={width}
      height={height}
      title={dim(title)}
      footer={items.length > visible && dim(`${index + 1} of ${items.length}`)}
    >
      <Rows width={width - 2} rows={[[' ', header]]} />
      <Clickable onClick={({ row }) => onPick?.(start + row)}>
        <Rows width={width - 2} rows={rows} />
      </Clickable>
    </Panel>
  );
}

import SelectInput from 'ink-select-input';
import { useContext, type ReactNode } from 'react';
import { displayWidth } from '../../terminal/width.js';
import { ACT, DOWN, UP } from '../input/actions.js';
import { useKeys } from '../input/useKeys.js';
import { ActiveContext, useServices } from '../services.js';
import { column, dim, GAP, SELECTED, strong, tint, type Row } from '../text/row.js';
import { useTheme } from '../theme/theme.js';
import { Clickable } from './Clickable.js';
import { Rows } from './Rows.js';

export interface MenuEntry {
  label: string;
  about?: Row;
  aside?: string;
  choose(): void;
}

interface MenuProps {
  entries: MenuEntry[];
  width: number;
  initialIndex?: number;
  onHighlight?(index: number): void;
}

/** SelectInput hands each item whatever it was listed with. */
function Item({
  draw,
  isSelected,
}: {
  label: string;
  isSelected?: boolean;
  draw?(isSelected?: boolean): ReactNode;
}): ReactNode {
  return draw?.(isSelected);
}

function NoIndicator(): ReactNode {
  return null;
}

export function Menu({ entries, width, initialIndex, onHighlight }: MenuProps): ReactNode {
  const { pointer } = useTheme().glyphs;
  const { terminal } = useServices();
  // SelectInput has keys of its own, so it is told what was meant and not what was pressed.
  useKeys(({ key, is }) => {
    const meant = [UP, DOWN, ACT].find((action) => is(action))?.keys[0];
    if (meant || /^\d$/.test(key)) terminal.passToInk(meant ?? key);
  });
  const labelWidth = Math.max(...entries.map(({ label }) => displayWidth(label))) + 2;
  const draw = ({ label, about, aside, choose }: MenuEntry, isSelected?: boolean): ReactNode => {
    const row = [
      strong('accent', isSelected ? `${pointer} ` : '  '),
      column(label, labelWidth, isSelected ? SELECTED : {}),
      typeof about === 'string' ? tint(isSelected ? 'text' : 'dim', about) : about,
      [GAP, aside && dim(` ${aside}`)],
    ];
    return (
      <Clickable onClick={choose}>
        <Rows width={width} rows={[row]} />
      </Clickable>
    );
  };
  return (
    <SelectInput
      items={entries.map((entry, value) => ({ label: entry.label, value, draw: draw.bind(null, entry) }))}
      initialIndex={initialIndex}
      isFocused={useContext(ActiveContext)}
      indicatorComponent={NoIndicator}
      itemComponent={Item}
      onSelect={({ value }) => entries[value].choose()}
      onHighlight={({ value }) => onHighlight?.(value)}
    />
  );
}

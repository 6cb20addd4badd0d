import SelectInput from 'ink-select-input';
import { createContext, useContext, type ReactNode } from 'react';
import { ACT, DOWN, UP } from '../input/actions.js';
import { useKeys } from '../input/useKeys.js';
import { ActiveContext, useServices } from '../services.js';
import { column, dim, GAP, SELECTED, strong, tint, type Row } from '../text/row.js';
import { useTheme } from '../theme/theme.js';
import { Clickable } from './Clickable.js';
import { Rows } from './Rows.js';

export interface MenuEntry {
  /** Unique within its menu. */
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

// SelectInput tells an item only its label, so the rest comes this way.
const MenuContext = createContext<MenuProps>({ entries: [], width: 0 });

function Item({ label, isSelected }: { label: string; isSelected?: boolean }): ReactNode {
  const { entries, width } = useContext(MenuContext);
  const { pointer } = useTheme().glyphs;
  const entry = entries.find((candidate) => candidate.label === label);
  const labelWidth = Math.max(...entries.map((other) => other.label.length)) + 2;
  const row = [
    strong('accent', isSelected ? `${pointer} ` : '  '),
    column(label, labelWidth, isSelected ? SELECTED : {}),
    typeof entry?.about === 'string' ? tint(isSelected ? 'text' : 'dim', entry.about) : entry?.about,
    GAP,
    entry?.aside && dim(` ${entry.aside}`),
  ];
  return (
    <Clickable onClick={entry?.choose}>
      <Rows width={width} rows={[row]} />
    </Clickable>
  );
}

function NoIndicator(): ReactNode {
  return null;
}

export function Menu(props: MenuProps): ReactNode {
  const { entries, initialIndex = 0, onHighlight } = props;
  const { terminal } = useServices();
  // SelectInput has keys of its own, so it is told what was meant and not what was pressed.
  useKeys(({ key, is }) => {
    const meant = [UP, DOWN, ACT].find((action) => is(action))?.keys[0];
    if (meant || /^\d$/.test(key)) terminal.passToInk(meant ?? key);
  });
  return (
    <MenuContext value={props}>
      <SelectInput
        items={entries.map(({ label }, value) => ({ label, value }))}
        initialIndex={initialIndex}
        isFocused={useContext(ActiveContext)}
        indicatorComponent={NoIndicator}
        itemComponent={Item}
        onSelect={({ value }) => entries[value].choose()}
        onHighlight={({ value }) => onHighlight?.(value)}
      />
    </MenuContext>
  );
}

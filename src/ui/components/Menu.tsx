import { Box } from 'ink';
import SelectInput from 'ink-select-input';
import { useContext, useLayoutEffect, useState, type ReactNode } from 'react';
import { cycled, maxBy } from '#engine/util/lists.js';
import type { Place } from '#terminal/painter.js';
import { displayWidth } from '#terminal/width.js';
import { CONFIRM, DOWN, FIRST, LAST, LEFT, RIGHT, UP } from '../input/actions.js';
import { useKeys } from '../input/useKeys.js';
import { ActiveContext, useServices } from '../services.js';
import { column, dim, GAP, SELECTED, strong, tint, type Row } from '../text/row.js';
import { useTheme } from '../theme/theme.js';
import { useLatest } from '../useLatest.js';
import { Clickable } from './Clickable.js';
import { Rows } from './Rows.js';

export interface MenuEntry {
  label: string;
  about?: Row;
  aside?: string;
  /** In a menu of several columns, where it stands. */
  at?: Place;
  choose(): void;
}

interface MenuProps {
  /** Under this name it keeps its place for the player's return. */
  name: string;
  entries: MenuEntry[];
  width: number;
  initialIndex?: number;
  /** Where an entry holds a number, digits are that number, and pick nothing. */
  holdsNumbers?: boolean;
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

/** The nearest entry in the next column. */
function besideOf(entries: MenuEntry[], index: number, step: number): number {
  const places = entries.map(({ at }) => at ?? { column: 0, row: 0 });
  const { column: from, row } = places[index];
  const to = cycled([...new Set(places.map((place) => place.column))], from, step);
  return to === from
    ? index
    : places.indexOf(
        maxBy(
          places.filter((place) => place.column === to),
          (place) => -Math.abs(place.row - row),
        ),
      );
}

export function Menu({
  name,
  entries,
  width,
  initialIndex = 0,
  holdsNumbers,
  onHighlight,
}: MenuProps): ReactNode {
  const { pointer } = useTheme().glyphs;
  const { terminal, menuCursors } = useServices();
  const left = entries.findIndex(({ label }) => label === menuCursors.get(name));
  const [{ index, jumps }, setPlace] = useState({ index: left === -1 ? initialIndex : left, jumps: 0 });
  const report = useLatest(onHighlight);
  useLayoutEffect(() => report.current?.(index), [report, index]);
  const highlight = (next: number, isJump: boolean): void => {
    menuCursors.set(name, entries[next].label);
    setPlace({ index: next, jumps: jumps + Number(isJump) });
  };
  // SelectInput does not follow a click or a digit, so it is then started again at that entry.
  const choose = (chosen: number): void => {
    highlight(chosen, chosen !== index);
    entries[chosen].choose();
  };
  // SelectInput has keys of its own, so it is told what was meant and not what was pressed.
  useKeys(({ key, is }) => {
    const meant = [UP, DOWN, CONFIRM].find((action) => is(action))?.keys[0];
    if (meant || (!holdsNumbers && /^\d$/.test(key))) terminal.passToInk(meant ?? key);
    let next = index;
    if (is(FIRST)) next = 0;
    if (is(LAST)) next = entries.length - 1;
    if (is(LEFT, RIGHT)) next = besideOf(entries, index, is(RIGHT) ? 1 : -1);
    if (next !== index) highlight(next, true);
  });
  const labelWidth = Math.max(...entries.map(({ label }) => displayWidth(label))) + 2;
  const draw = (place: number, isSelected?: boolean): ReactNode => {
    const { label, about, aside, at } = entries[place];
    if (at) {
      return (
        <Box position="absolute" marginLeft={at.column} marginTop={at.row} width={displayWidth(label) + 2}>
          <Clickable onClick={() => choose(place)}>
            <Rows
              width={width}
              rows={[isSelected ? strong('accent', `${pointer} ${label}`) : `  ${label}`]}
            />
          </Clickable>
        </Box>
      );
    }
    const row = [
      strong('accent', isSelected ? `${pointer} ` : '  '),
      column(label, labelWidth, isSelected ? SELECTED : {}),
      typeof about === 'string' ? tint(isSelected ? 'text' : 'dim', about) : about,
      [GAP, aside && dim(` ${aside}`)],
    ];
    return (
      <Clickable onClick={() => choose(place)}>
        <Rows width={width} rows={[row]} />
      </Clickable>
    );
  };
  return (
    <SelectInput
      key={jumps}
      items={entries.map(({ label }, value) => ({ label, value, draw: draw.bind(null, value) }))}
      initialIndex={index}
      isFocused={useContext(ActiveContext)}
      indicatorComponent={NoIndicator}
      itemComponent={Item}
      onSelect={({ value }) => choose(value)}
      onHighlight={({ value }) => highlight(value, false)}
    />
  );
}

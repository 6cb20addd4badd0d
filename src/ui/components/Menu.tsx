import { Box } from 'ink';
import SelectInput from 'ink-select-input';
import { useContext, useLayoutEffect, useState, type ReactNode } from 'react';
import { isCharacter } from '#terminal/keyParser.js';
import { displayWidth } from '#terminal/width.js';
import { CONFIRM, DOWN, ENDS, FIRST, UP } from '../input/actions.js';
import { useInputCapture, useKeys } from '../input/useKeys.js';
import { ActiveContext, useServices } from '../services.js';
import { useTheme } from '../theme/theme.js';
import { useLatest } from '../useLatest.js';
import { Clickable } from './Clickable.js';
import { useBody } from './Frame.js';
import { Column, Line, selectedIf } from './Text.js';

export interface MenuEntry {
  label: string;
  about?: ReactNode;
  aside?: string;
  choose(): void;
}

interface MenuProps {
  /** Under this name it keeps its place for the player's return. */
  name: string;
  entries: MenuEntry[];
  width: number;
  initialIndex?: number;
  /** Where an entry holds a number, digits go here, and pick nothing. */
  onDigit?(digit: string): void;
  onHighlight?(index: number): void;
}

/** SelectInput hands each item whatever it was listed with. */
interface ItemProps extends Partial<Omit<MenuEntry, 'choose'>> {
  isSelected?: boolean;
  labelWidth?: number;
  onClick?(): void;
}

function Item({ label, about, aside, isSelected, labelWidth, onClick }: ItemProps): ReactNode {
  return (
    <Clickable flexDirection="row" flexGrow={1} flexBasis={0} onClick={onClick}>
      <Column width={labelWidth} {...selectedIf(isSelected)}>
        {label}
      </Column>
      <Column tone={isSelected ? undefined : 'dim'}>{about}</Column>
      {aside && <Line tone="dim"> {aside}</Line>}
    </Clickable>
  );
}

function Pointer({ isSelected }: { isSelected?: boolean }): ReactNode {
  const { pointer } = useTheme().glyphs;
  return (
    <Column width={2} tone="accent" bold>
      {isSelected && pointer}
    </Column>
  );
}

/** The keys that SelectInput answers to, whatever the player has bound them to. */
const VIM_KEYS = ['j', 'k'];

export function Menu({ name, entries, width, initialIndex = 0, onDigit, onHighlight }: MenuProps): ReactNode {
  const { terminal, menuCursors } = useServices();
  const left = entries.findIndex(({ label }) => label === menuCursors.get(name));
  const [{ index, jumps }, setPlace] = useState({ index: left === -1 ? initialIndex : left, jumps: 0 });
  const report = useLatest(onHighlight);
  useLayoutEffect(() => report.current?.(index), [report, index]);

  // SelectInput cannot be told where to point, so after a click, a digit, Home or End it starts again there.
  const highlight = (next: number, isJump: boolean = next !== index): void => {
    menuCursors.set(name, entries[next].label);
    setPlace({ index: next, jumps: jumps + Number(isJump) });
  };
  const choose = (chosen: number): void => {
    highlight(chosen);
    entries[chosen].choose();
  };
  useKeys(({ is }) => is(...ENDS) && highlight(is(FIRST) ? 0 : entries.length - 1));
  useInputCapture((_input, press) => {
    if (!press || !isCharacter(press.key)) return false;
    const meant = [UP, DOWN, CONFIRM].find((action) => press.is(action));
    const isNumber = onDigit !== undefined && /\d/.test(press.key);
    if (meant) terminal.inputs.send({ key: meant.keys[0] });
    else if (isNumber) onDigit(press.key);
    else if (VIM_KEYS.includes(press.key)) terminal.inputs.sendPastInk({ key: press.key });
    else return false;
    return true;
  });

  const labelWidth = Math.max(...entries.map(({ label }) => displayWidth(label))) + 2;
  const body = useBody();
  return (
    <Box width={Math.min(width, body.width)} flexDirection="column">
      <SelectInput
        key={jumps}
        items={entries.map(({ label, about, aside }, value) => ({
          label,
          about,
          aside,
          value,
          labelWidth,
          onClick: () => choose(value),
        }))}
        initialIndex={index}
        isFocused={useContext(ActiveContext)}
        indicatorComponent={Pointer}
        itemComponent={Item}
        onSelect={({ value }) => choose(value)}
        onHighlight={({ value }) => highlight(value, false)}
      />
    </Box>
  );
}

import { Box } from 'ink';
import TextInput from 'ink-text-input';
import { useContext, useLayoutEffect, useReducer, type ReactNode } from 'react';
import { characters, cleanText } from '../../engine/util/text.js';
import { isCharacter } from '../../terminal/keyParser.js';
import { displayWidth, tailOf } from '../../terminal/width.js';
import type { Action } from '../input/actions.js';
import { useGuard } from '../input/useKeys.js';
import { ActiveContext, useServices } from '../services.js';
import { column, dim, type Row } from '../text/row.js';

export interface Draft {
  text: string;
  caret: number;
  /** Counts the times that the caret was put somewhere, rather than stepped there by TextInput. */
  jumps: number;
}

export function jumped({ jumps }: Draft, text: string, caret: number = text.length): Draft {
  return { text, caret, jumps: jumps + 1 };
}

interface TextEditorProps {
  draft: Draft;
  /** Keys that are commands here, and not text. */
  commands?: Action[];
  onChange(draft: Draft): void;
  onSubmit(): void;
}

/** What TextInput lacks: Home, End, Delete, and stepping over a character of several code units. */
function beyondTextInput(draft: Draft, key: string): Draft | undefined {
  const { text, caret } = draft;
  const start = caret - (characters(text.slice(0, caret)).at(-1)?.length ?? 0);
  const end = caret + (characters(text.slice(caret))[0]?.length ?? 0);
  if (key === 'Home' || key === 'End') return jumped(draft, text, key === 'Home' ? 0 : text.length);
  if (key === 'Delete') return jumped(draft, text.slice(0, caret) + text.slice(end), caret);
  if (key === 'Right') return end - caret === 1 ? undefined : jumped(draft, text, end);
  if ((key !== 'Left' && key !== 'Backspace') || caret - start === 1) return undefined;
  return jumped(draft, key === 'Left' ? text : text.slice(0, start) + text.slice(caret), start);
}

/** TextInput's caret starts at the end of its first value, which is the only way to place it. */
function PlacedInput({ draft, onChange, onSubmit }: TextEditorProps): ReactNode {
  const { text, caret } = draft;
  const [isPlaced, place] = useReducer(() => true, false);
  useLayoutEffect(place, [place]);
  return (
    <TextInput
      value={isPlaced ? text : text.slice(0, caret)}
      onChange={(next) => onChange({ ...draft, text: next, caret: caret + next.length - text.length })}
      onSubmit={onSubmit}
      focus={useContext(ActiveContext)}
    />
  );
}

const EDITING_KEYS = ['Left', 'Right', 'Backspace', 'Enter'];

/** Edits a line of text and draws nothing, since TextInput's own drawing knows no theme and cannot scroll. */
export function TextEditor(props: TextEditorProps): ReactNode {
  const { draft, commands = [], onChange } = props;
  const { terminal } = useServices();
  useGuard((input, press) => {
    if ('mouse' in input) return false;
    if ('paste' in input) {
      const pasted = cleanText(input.paste.replace(/^[\r\n]+|[\r\n]+$/g, '').replace(/[\r\n]+/g, ' '));
      const { text, caret } = draft;
      onChange(jumped(draft, text.slice(0, caret) + pasted + text.slice(caret), caret + pasted.length));
      return true;
    }
    const { key } = input;
    const edited = beyondTextInput(draft, key);
    if (edited) onChange(edited);
    else if (press?.is(...commands) || !(isCharacter(key) || EDITING_KEYS.includes(key))) return false;
    else terminal.passToInk(cleanText(key));
    if (!edited && (key === 'Left' || key === 'Right'))
      onChange({ ...draft, caret: draft.caret + (key === 'Left' ? -1 : 1) });
    return true;
  });
  return (
    <Box display="none">
      <PlacedInput key={draft.jumps} {...props} />
    </Box>
  );
}

/** A draft scrolled to keep its caret in view, and the caret's column. */
export function draftRow(
  { text, caret }: Draft,
  width: number,
  placeholder: string,
): { row: Row; offset: number } {
  const before = tailOf(text.slice(0, caret), width - 2);
  const [underCaret = ' ', ...rest] = characters(text.slice(caret));
  const offset = displayWidth(before);
  return {
    row: [
      column(before, offset),
      { text: underCaret, inverse: true },
      text === '' ? dim(placeholder) : rest.join(''),
    ],
    offset,
  };
}

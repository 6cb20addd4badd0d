import { Box } from 'ink';
import TextInput from 'ink-text-input';
import { useContext, useLayoutEffect, useReducer, type ReactNode } from 'react';
import { characters, cleanText } from '#engine/util/text.js';
import { isCharacter } from '#terminal/keyParser.js';
import { displayWidth, tailOf } from '#terminal/width.js';
import type { Action } from '../input/actions.js';
import { useInputCapture } from '../input/useKeys.js';
import { ActiveContext, useServices } from '../services.js';
import { afterEditingKey, withInserted, type EditedLine } from '../text/lineEditing.js';
import { column, dim, type Row } from '../text/row.js';

export interface EditorState extends EditedLine {
  /** Counts the times that the caret was put somewhere, rather than stepped there by TextInput. */
  jumps: number;
}

export function jumped({ jumps }: EditorState, text: string, caret: number = text.length): EditorState {
  return { text, caret, jumps: jumps + 1 };
}

interface TextEditorProps {
  draft: EditorState;
  /** Keys that are commands here, and not text. */
  commands?: Action[];
  onChange(draft: EditorState): void;
  onSubmit(): void;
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

/**
 * Edits a line of text and draws nothing, since TextInput's own drawing knows no theme and cannot scroll. TextInput
 * takes what is typed. It lacks most editing keys, and splits a character of several code units, so those are ours.
 */
export function TextEditor(props: TextEditorProps): ReactNode {
  const { draft, commands = [], onChange } = props;
  const { terminal } = useServices();
  useInputCapture((input, press) => {
    if ('mouse' in input) return false;
    const edited =
      'paste' in input
        ? withInserted(
            draft,
            cleanText(input.paste.replace(/^[\r\n]+|[\r\n]+$/g, '').replace(/[\r\n]+/g, ' ')),
          )
        : afterEditingKey(draft, input.key);
    if (edited) onChange({ ...edited, jumps: draft.jumps + 1 });
    else if ('key' in input && !press?.is(...commands) && (isCharacter(input.key) || input.key === 'Enter'))
      terminal.passToInk(cleanText(input.key));
    else return false;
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
  { text, caret }: EditorState,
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

import { Box, type DOMElement } from 'ink';
import TextInput from 'ink-text-input';
import { useContext, useLayoutEffect, useReducer, useRef, type ReactNode } from 'react';
import { cleanText } from '#engine/util/text.js';
import { isCharacter } from '#terminal/keyParser.js';
import { displayWidth, glyphsOf, tailOf } from '#terminal/width.js';
import type { Action } from '../input/actions.js';
import { useInputCapture } from '../input/useKeys.js';
import { ActiveContext, useServices } from '../services.js';
import { afterEditingKey, withInserted, type EditedLine } from '../text/lineEditing.js';
import { originOf } from './Clickable.js';
import { Line } from './Text.js';

export interface LineDraft extends EditedLine {
  /** Counts the times that the caret was put somewhere, rather than stepped there by TextInput. */
  jumps: number;
}

export function lineDraftOf(text: string, { jumps }: Pick<LineDraft, 'jumps'> = { jumps: 0 }): LineDraft {
  return { text, caret: text.length, jumps: jumps + 1 };
}

interface LineEditorProps {
  draft: LineDraft;
  width: number;
  /** What an empty line means. */
  placeholder?: string;
  /** Keys that are commands here, and not text. */
  commands?: Action[];
  onChange(draft: LineDraft): void;
  onSubmit(): void;
}

/** TextInput's caret starts at the end of its first value, which is the only way to place it. */
function PlacedInput({ draft, onChange, onSubmit }: LineEditorProps): ReactNode {
  const { text, caret } = draft;
  const [isPlaced, place] = useReducer(() => true, false);
  useLayoutEffect(place, [place]);
  return (
    <TextInput
      value={isPlaced ? text : text.slice(0, caret)}
      // It would split a character of several code units with its caret, and the terminal's own is there anyway.
      showCursor={glyphsOf(text).length === text.length}
      focus={useContext(ActiveContext)}
      onChange={(next) => onChange({ ...draft, text: next, caret: caret + next.length - text.length })}
      onSubmit={onSubmit}
    />
  );
}

/** TextInput, with what it lacks: a shell's editing keys, scrolling, and the terminal's own cursor for input methods. */
export function LineEditor(props: LineEditorProps): ReactNode {
  const { draft, width, placeholder, commands = [], onChange } = props;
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
    else if (press?.is(...commands)) terminal.inputs.sendPastInk(input);
    else if ('key' in input && (isCharacter(input.key) || input.key === 'Enter'))
      terminal.inputs.sendToInk({ key: cleanText(input.key) });
    else return false;
    return true;
  });

  const before = draft.text.slice(0, draft.caret);
  const caretColumn = displayWidth(tailOf(before, width - 2));
  const box = useRef<DOMElement>(null);
  const isActive = useContext(ActiveContext);
  useLayoutEffect(() => {
    const element = box.current;
    if (!isActive || !element) return undefined;
    terminal.setCaret(() => ({ column: originOf(element).left + caretColumn, row: originOf(element).top }));
    return () => terminal.setCaret();
  }, [terminal, isActive, caretColumn]);

  return (
    <Box ref={box} width={width} height={1} overflow="hidden">
      <Box
        marginLeft={caretColumn - displayWidth(before)}
        width={displayWidth(draft.text) + 1}
        flexShrink={0}
      >
        <PlacedInput key={draft.jumps} {...props} />
      </Box>
      {draft.text === '' && <Line tone="dim">{placeholder}</Line>}
    </Box>
  );
}

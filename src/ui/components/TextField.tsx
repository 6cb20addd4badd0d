import { Box, type DOMElement } from 'ink';
import { basename } from 'node:path';
import { useContext, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { refusalOf } from '#engine/util/errors.js';
import type { Action, KeyHint } from '../input/actions.js';
import { useKeys } from '../input/useKeys.js';
import { ActiveContext, useServices } from '../services.js';
import { wrapped } from '../text/paragraph.js';
import { dim, strong, tint, type Span } from '../text/row.js';
import { originOf } from './Clickable.js';
import { Panel } from './Panel.js';
import { Rows } from './Rows.js';
import { draftRow, jumped, TextEditor, type EditorState } from './TextEditor.js';

const REMARK_ROWS = 3;
const MAX_LISTED = 12;
export const TEXT_FIELD_HEIGHT = 3 + REMARK_ROWS;

export function fieldKeys(submits: string, complete?: unknown): KeyHint[] {
  return [['Enter', submits], ...(complete ? [['Tab', 'complete'] as KeyHint] : []), ['Esc', 'back']];
}

function commonStart([first = '', ...rest]: string[]): string {
  const letters = [...first];
  const length = letters.findIndex((_, at) =>
    rest.some((text) => !text.startsWith(letters.slice(0, at + 1).join(''))),
  );
  return length === -1 ? first : letters.slice(0, length).join('');
}

interface TextFieldProps {
  initial?: string;
  /** Everything that the text so far could become. Tab types as much as they all share. */
  complete?(text: string): string[];
  label: string;
  width: number;
  /** What an empty answer means. */
  placeholder?: string;
  /** Whether a refused answer is wiped. Otherwise it is kept, to be mended. */
  clearsOnError?: boolean;
  /** Keys that are commands here, and not text. */
  commands?: Action[];
  /** May throw an `InputError`, which is shown under the field. */
  onSubmit(text: string): void;
}

export function TextField(props: TextFieldProps): ReactNode {
  const { label, width, initial = '', placeholder = '', clearsOnError, commands, complete, onSubmit } = props;
  const { terminal } = useServices();
  const [draft, setDraft] = useState<EditorState>({ text: initial, caret: initial.length, jumps: 0 });
  const [remark, setRemark] = useState<Span>();
  useKeys(({ key }) => {
    const found = key === 'Tab' && complete?.(draft.text);
    if (!found) return;
    if (found.length > 0) setDraft(jumped(draft, commonStart(found)));
    const names = found
      .slice(0, MAX_LISTED)
      .map((path) => basename(path))
      .join('  ');
    setRemark(found.length === 1 ? undefined : dim(names || 'No file starts like that.'));
  });
  const submit = (): void => {
    const refusal = refusalOf(() => onSubmit(draft.text));
    if (refusal === undefined) return;
    setRemark(tint('theirs', refusal));
    if (clearsOnError) setDraft(jumped(draft, ''));
  };

  const room = width - 4;
  const { row, offset } = draftRow(draft, room, placeholder);

  const box = useRef<DOMElement>(null);
  const isActive = useContext(ActiveContext);

  useLayoutEffect(() => {
    const element = box.current;
    if (!isActive || !element) return undefined;
    terminal.setCaret(() => ({
      column: originOf(element).left + 2 + offset,
      row: originOf(element).top + 1,
    }));
    return () => terminal.setCaret();
  }, [terminal, isActive, offset]);

  // A long path would push the cause out of sight, so it is the start that gives way.
  const remarkRows = wrapped(remark?.text ?? '', width - 2, remark).slice(-REMARK_ROWS);
  return (
    <Box ref={box} flexDirection="column" height={TEXT_FIELD_HEIGHT} width={width}>
      <TextEditor draft={draft} commands={commands} onChange={setDraft} onSubmit={submit} />
      <Panel width={width} height={3} title={strong('accent', label)} padding={1} isSelected>
        <Rows width={room} rows={[row]} />
      </Panel>
      <Rows width={width} rows={remarkRows.map((row) => [' ', row])} />
    </Box>
  );
}

import { Box, type DOMElement } from 'ink';
import { useContext, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { InputError } from '../../engine/util/errors.js';
import { characters } from '../../engine/util/text.js';
import { displayWidth, tailOf } from '../../terminal/width.js';
import type { Action } from '../input/actions.js';
import { ActiveContext, useServices } from '../services.js';
import { wrapped } from '../text/layOut.js';
import { column, dim, strong } from '../text/row.js';
import { originOf } from './Clickable.js';
import { Panel } from './Panel.js';
import { Rows } from './Rows.js';
import { EMPTY_DRAFT, jumped, TextEditor } from './TextEditor.js';

const ERROR_ROWS = 3;
export const TEXT_FIELD_HEIGHT = 3 + ERROR_ROWS;

interface TextFieldProps {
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

export function TextField({
  label,
  width,
  placeholder = '',
  clearsOnError,
  commands,
  onSubmit,
}: TextFieldProps): ReactNode {
  const { terminal } = useServices();
  const [draft, setDraft] = useState(EMPTY_DRAFT);
  const [error, setError] = useState('');
  const submit = (): void => {
    try {
      onSubmit(draft.text);
    } catch (problem) {
      if (!(problem instanceof InputError)) throw problem;
      setError(problem.message);
      if (clearsOnError) setDraft(jumped(draft, ''));
    }
  };

  const room = width - 4;
  const before = tailOf(draft.text.slice(0, draft.caret), room - 2);
  const [underCaret = ' ', ...rest] = characters(draft.text.slice(draft.caret));
  const after = draft.text === '' ? dim(placeholder) : rest.join('');

  const box = useRef<DOMElement>(null);
  const isActive = useContext(ActiveContext);
  const offset = displayWidth(before);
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
  const errorRows = wrapped(error, width - 2, { tone: 'theirs' }).slice(-ERROR_ROWS);
  return (
    <Box ref={box} flexDirection="column" height={TEXT_FIELD_HEIGHT} width={width}>
      <TextEditor draft={draft} commands={commands} onChange={setDraft} onSubmit={submit} />
      <Panel width={width} height={3} title={strong('accent', label)} padding={1} isSelected>
        <Rows width={room} rows={[[column(before, offset), { text: underCaret, inverse: true }, after]]} />
      </Panel>
      <Rows width={width} rows={errorRows.map((row) => [' ', row])} />
    </Box>
  );
}

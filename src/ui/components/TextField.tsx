import { Box } from 'ink';
import TextInput from 'ink-text-input';
import { useContext, useState, type ReactNode } from 'react';
import { InputError } from '../../engine/util/errors.js';
import { characters, cleanText } from '../../engine/util/text.js';
import { displayWidth, tailOf } from '../../terminal/width.js';
import { useTypedKeys } from '../hooks/useKeys.js';
import { ActiveContext } from '../services.js';
import { wrapped } from '../text/layOut.js';
import { dim, strong } from '../text/row.js';
import { Panel } from './Panel.js';
import { Rows } from './Rows.js';

/** The text on each side of the caret. */
type Draft = [before: string, after: string];

/** TextInput edits by code unit and would leave half an emoji, so all but typing is done here. */
function edited([before, after]: Draft, key: string): Draft | undefined {
  const last = (): string => characters(before).at(-1) ?? '';
  const next = (): string => characters(after)[0] ?? '';
  const edits: Partial<Record<string, () => Draft>> = {
    backspace: () => [before.slice(0, before.length - last().length), after],
    delete: () => [before, after.slice(next().length)],
    left: () => [before.slice(0, before.length - last().length), last() + after],
    right: () => [before + next(), after.slice(next().length)],
    home: () => ['', before + after],
    end: () => [before + after, ''],
  };
  return edits[key]?.();
}

const ERROR_ROWS = 3;
export const TEXT_FIELD_HEIGHT = 3 + ERROR_ROWS;

interface TextFieldProps {
  label: string;
  width: number;
  /** What an empty answer means. */
  placeholder?: string;
  /** Whether a refused answer is wiped. Otherwise it is kept, to be mended. */
  clearsOnError?: boolean;
  /** Characters that are commands here, and not text. */
  ignores?: string;
  /** May throw an `InputError`, which is shown under the field. */
  onSubmit(text: string): void;
}

export function TextField({
  label,
  width,
  placeholder = '',
  clearsOnError,
  ignores = '',
  onSubmit,
}: TextFieldProps): ReactNode {
  const [{ draft, keys }, setField] = useState({ draft: ['', ''] as Draft, keys: 0 });
  const setDraft = (next: Draft): void => setField({ draft: next, keys: keys + 1 });
  const [error, setError] = useState('');
  useTypedKeys((key) => {
    const next = edited(draft, key);
    if (next) setDraft(next);
  });

  const [before, after] = draft;
  const room = width - 4;
  const visible = tailOf(before, room - 2);
  const [underCaret = ' ', ...rest] = characters(after);

  const type = (value: string): void => {
    const typed = cleanText(value.slice(visible.length));
    if (typed) setDraft(ignores.includes(typed) ? draft : [before + typed, after]);
  };
  const submit = (): void => {
    try {
      onSubmit(before + after);
    } catch (problem) {
      if (!(problem instanceof InputError)) throw problem;
      setError(problem.message);
      if (clearsOnError) setDraft(['', '']);
    }
  };

  // A long path would push the cause out of sight, so it is the start that gives way.
  const errorRows = wrapped(error, width - 2, { tone: 'theirs' }).slice(-ERROR_ROWS);
  return (
    <Box flexDirection="column" height={TEXT_FIELD_HEIGHT} width={width}>
      <Panel width={width} height={3} title={strong('accent', label)} padding={1} isSelected>
        <Box>
          {/* Made anew after each key, which keeps its own caret at the end of its text. */}
          <TextInput
            key={keys}
            value={visible}
            showCursor={false}
            focus={useContext(ActiveContext)}
            onChange={type}
            onSubmit={submit}
          />
          <Rows
            width={room - displayWidth(visible)}
            rows={[
              [{ text: underCaret, inverse: true }, rest.join(''), before + after === '' && dim(placeholder)],
            ]}
          />
        </Box>
      </Panel>
      <Rows width={width} rows={errorRows.map((row) => [' ', row])} />
    </Box>
  );
}

import { Box } from 'ink';
import { basename } from 'node:path';
import { useState, type ReactNode } from 'react';
import { refusalOf } from '#engine/util/errors.js';
import type { Action, KeyHint } from '../input/actions.js';
import { useKeys } from '../input/useKeys.js';
import { linesOf } from '../text/fitting.js';
import type { Tone } from '../theme/palettes.js';
import { useBody } from './Frame.js';
import { lineDraftOf, LineEditor } from './LineEditor.js';
import { Panel } from './Panel.js';
import { Text } from './Text.js';

const REMARK_ROWS = 3;
const MAX_LISTED = 12;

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
  /** It is narrower in a narrow window. */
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
  const { label, initial = '', placeholder, clearsOnError, commands, complete, onSubmit } = props;
  const width = Math.min(props.width, useBody().width - 2);
  const [draft, setDraft] = useState(lineDraftOf(initial));
  const [remark, setRemark] = useState<{ text: string; tone: Tone }>();
  useKeys(({ key }) => {
    const found = key === 'Tab' && complete?.(draft.text);
    if (!found) return;
    if (found.length > 0) setDraft(lineDraftOf(commonStart(found), draft));
    const names = found
      .slice(0, MAX_LISTED)
      .map((path) => basename(path))
      .join('  ');
    setRemark(found.length === 1 ? undefined : { text: names || 'No file starts like that.', tone: 'dim' });
  });
  const submit = (): void => {
    const refusal = refusalOf(() => onSubmit(draft.text));
    if (refusal === undefined) return;
    setRemark({ text: refusal, tone: 'theirs' });
    if (clearsOnError) setDraft(lineDraftOf('', draft));
  };

  // A long path would push the cause out of sight, so it is the start that gives way.
  const remarkLines = linesOf(remark?.text ?? '', width - 2).slice(-REMARK_ROWS);
  return (
    <Box flexDirection="column" width={width}>
      <Panel
        title={
          <Text tone="accent" bold>
            {label}
          </Text>
        }
        isSelected
      >
        <LineEditor
          draft={draft}
          width={width - 4}
          placeholder={placeholder}
          commands={commands}
          onChange={setDraft}
          onSubmit={submit}
        />
      </Panel>
      <Box height={REMARK_ROWS} paddingX={1}>
        <Text tone={remark?.tone}>{remarkLines.join('\n')}</Text>
      </Box>
    </Box>
  );
}

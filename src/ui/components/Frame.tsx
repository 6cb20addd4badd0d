import { Box } from 'ink';
import { useContext, useState, type ReactNode } from 'react';
import { ARROWS, BACK, DETAILS, HELP, type KeyHint } from '../input/actions.js';
import { isBindable, keyName } from '../input/keymap.js';
import { useKeys } from '../input/useKeys.js';
import { SizeContext, useServices } from '../services.js';
import { fullestFit, rowWidth } from '../text/layOut.js';
import { dim, GAP, joined, strong, tint, type Row } from '../text/row.js';
import { useTheme } from '../theme/theme.js';
import type { Area } from './Panel.js';
import { PinnedContext } from './pinned.js';
import { Rows } from './Rows.js';

export const HELP_KEY: KeyHint = [HELP, 'help'];
export const MENU_KEYS: KeyHint[] = [HELP_KEY, [BACK, 'menu']];
export const BACK_KEYS: KeyHint[] = [HELP_KEY, [BACK, 'back']];
export const CHOOSE_KEYS: KeyHint = [ARROWS, 'choose'];

export const DETAILS_KEY: KeyHint = [DETAILS, 'info'];

export interface FrameProps {
  title?: string;
  /** Of several parts, the earlier give way first. */
  subtitle?: string | string[];
  status?: Row[];
  /** What comes next. */
  prompt: Row;
  /** Most useful first. Those that do not fit are dropped from the end, but those from the help on always stay. */
  keys: KeyHint[];
  children?: ReactNode;
}

/** The room between a frame's header and its two bottom lines. */
export function useBody(): Area {
  const { columns, rows } = useContext(SizeContext);
  return { width: columns, height: rows - 3 };
}

function keyRow(keys: [label: string, does: string][], width: number, kept: number): Row {
  const spelled = (gap: string): Row =>
    joined(
      keys.map(([key, action]) => [tint('accent', key), dim(` ${action}`)]),
      gap,
    );
  const fitting = ['   ', '  '].map(spelled).find((row) => rowWidth(row) <= width);
  return fitting ?? (keys.length > kept ? keyRow(keys.toSpliced(-1 - kept, 1), width, kept) : spelled(' '));
}

/** Every screen: a header (unless it has no title), a body, the question, and the keys that work now. */
export function Frame({ title, subtitle, status = [], children, ...bottomLines }: FrameProps): ReactNode {
  const pinned = useContext(PinnedContext);
  const { prompt, keys } = pinned.question ?? bottomLines;
  const { columns, rows } = useContext(SizeContext);
  const { keymap } = useServices();
  // A key that does nothing anywhere is most often one of another keyboard layout.
  const [unbound, setUnbound] = useState<string>();
  useKeys(({ key, is }) => setUnbound(isBindable(key) && !is(...keymap.actions) ? key : undefined));
  const clue =
    unbound && tint('accent', `The key ${keyName(unbound)} is unbound. Bind it in Settings, under Keys.`);
  const labelled = keys.map((hint): [string, string] => [keymap.shortLabel(hint[0]), hint[1]]);

  const dot = dim(` ${useTheme().glyphs.dot} `);
  const right = joined([...pinned.status, ...status], dot);
  // The status is never shortened, and the rest gives way by whole parts.
  const name = title && strong('accent', title.toUpperCase());
  const parts = [subtitle ?? []].flat();
  const left = fullestFit(
    columns - 4 - rowWidth(right),
    ...parts.map((_, from) => joined([name, ...parts.slice(from)], dot)),
    name,
    false,
  );

  return (
    <Box width={columns} height={rows} flexDirection="column" flexShrink={0}>
      {title && <Rows width={columns} rows={[[' ', left, '  ', GAP, right, ' ']]} />}
      <Box height={rows - (title ? 3 : 2)} flexDirection="column" flexShrink={0} overflow="hidden">
        {children}
      </Box>
      <Rows
        width={columns}
        rows={[
          [' ', clue || prompt],
          [
            ' ',
            keyRow(
              labelled.filter(([label]) => label),
              columns - 1,
              keys.includes(HELP_KEY) ? keys.length - keys.indexOf(HELP_KEY) : 2,
            ),
          ],
        ]}
      />
    </Box>
  );
}

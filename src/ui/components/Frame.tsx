import { Box } from 'ink';
import { useContext, type ReactNode } from 'react';
import { SizeContext } from '../services.js';
import { rowWidth } from '../text/layOut.js';
import { column, dim, GAP, joined, SELECTED, tint, type Row } from '../text/row.js';
import { useTheme } from '../theme/theme.js';
import type { Area } from './Panel.js';
import { Rows } from './Rows.js';

export type KeyHint = [key: string, action: string];

export const HELP_KEY: KeyHint = ['?', 'help'];
export const MENU_KEYS: KeyHint[] = [HELP_KEY, ['q', 'menu']];
export const BACK_KEYS: KeyHint[] = [HELP_KEY, ['q', 'back']];

const MIN_SUBTITLE = 8;

export interface FrameProps {
  title?: string;
  subtitle?: string;
  status?: Row[];
  /** What comes next. */
  prompt: Row;
  /** Most useful first. Those that do not fit are dropped from the end, but the last two always stay. */
  keys: KeyHint[];
  children: ReactNode;
}

/** The room between a frame's header and its two bottom lines. */
export function useBody(): Area {
  const { columns, rows } = useContext(SizeContext);
  return { width: columns, height: rows - 3 };
}

function keyRow(keys: KeyHint[], width: number): Row {
  const spelled = (gap: string): Row =>
    joined(
      keys.map(([key, action]) => [tint('accent', key), dim(` ${action}`)]),
      gap,
    );
  const fitting = ['   ', '  '].map(spelled).find((row) => rowWidth(row) <= width);
  return fitting ?? (keys.length > 2 ? keyRow(keys.toSpliced(-3, 1), width) : spelled(' '));
}

/** Every screen: a header (unless it has no title), a body, the question, and the keys that work now. */
export function Frame({ title, subtitle, status = [], prompt, keys, children }: FrameProps): ReactNode {
  const { columns, rows } = useContext(SizeContext);
  const dot = dim(` ${useTheme().glyphs.dot} `);
  const right = joined(status, dot);
  // The status is never shortened. The subtitle gives way first, then the title.
  const room = Math.max(0, columns - 4 - rowWidth(right));
  const name = column(title?.toUpperCase() ?? '', Math.min(room, title?.length ?? 0), SELECTED);
  const subtitleRoom = room - rowWidth([name, dot]);
  const left = joined(
    [name, subtitle && subtitleRoom >= MIN_SUBTITLE && column(subtitle, subtitleRoom)],
    dot,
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
          [' ', prompt],
          [' ', keyRow(keys, columns - 1)],
        ]}
      />
    </Box>
  );
}

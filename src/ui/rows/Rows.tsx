import type { ReactNode } from 'react';
import { useTheme } from '../theme/theme.js';
import { laidOutWidth, layOut } from './layOut.js';
import { Lines } from './Lines.js';
import type { Row } from './row.js';

/** Lines of text, each fitted to `width`. One node for them all keeps Ink's work per frame small. */
export function Rows({ rows, width }: { rows: Row[]; width: number }): ReactNode {
  const theme = useTheme();
  const widest = Math.max(...rows.map((row) => laidOutWidth(row, width)));
  return (
    rows.length > 0 && <Lines width={widest} lines={rows.map((row) => layOut(row, width, theme) || ' ')} />
  );
}

import { Text } from 'ink';
import type { ReactNode } from 'react';
import { layOut } from '../text/layOut.js';
import type { Row } from '../text/row.js';
import { useTheme } from '../theme/theme.js';

/** Lines of text, each fitted to `width`. One node for them all keeps Ink's work per frame small. */
export function Rows({ rows, width }: { rows: Row[]; width: number }): ReactNode {
  const theme = useTheme();
  return rows.length > 0 && <Text>{rows.map((row) => layOut(row, width, theme) || ' ').join('\n')}</Text>;
}

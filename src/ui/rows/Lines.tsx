import { Transform } from 'ink';
import type { ReactNode } from 'react';

/**
 * Lines that are coloured and fitted already. Ink is given only a blank of their size, and they take its place as it
 * is drawn. Otherwise it would pick through their colour codes on every frame, and lay out again whenever one changed.
 */
export function Lines({ lines, width }: { lines: string[]; width: number }): ReactNode {
  return (
    <Transform transform={(_blank, index) => lines[index]}>
      {' '.repeat(Math.max(1, width)) + '\n'.repeat(lines.length - 1)}
    </Transform>
  );
}

import type { ReactNode } from 'react';
import type { Area } from '../windowSizes.js';
import { paddingAt, Panel } from './Panel.js';
import { wrapped } from './paragraph.js';
import { strong } from './row.js';
import { Rows } from './Rows.js';
import { usePages } from './usePages.js';

export function noteHeightFor(note: string | undefined, width: number): number {
  return note === undefined ? 0 : wrapped(note, width - 2 - 2 * paddingAt(width)).length + 2;
}

export function SenseiNote({ width, height, note }: Area & { note: string }): ReactNode {
  const padding = paddingAt(width);
  const textWidth = width - 2 - 2 * padding;
  const [rows, footer] = usePages(wrapped(note, textWidth), height - 2);
  return (
    <Panel
      width={width}
      height={height}
      title={strong('accent', 'Sensei')}
      footer={footer}
      tone="accent"
      padding={padding}
    >
      <Rows width={textWidth} rows={rows} />
    </Panel>
  );
}

import type { ReactNode } from 'react';
import { clipped, wrapped } from '../text/paragraph.js';
import { strong } from '../text/row.js';
import { Panel, type Area } from './Panel.js';
import { Rows } from './Rows.js';

/** A narrow pane of prose needs every column. */
export function paddingAt(width: number): number {
  return width > 34 ? 1 : 0;
}

export function SenseiNote({ width, height, note }: Area & { note: string }): ReactNode {
  const padding = paddingAt(width);
  const textWidth = width - 2 - 2 * padding;
  return (
    <Panel width={width} height={height} title={strong('accent', 'Sensei')} tone="accent" padding={padding}>
      <Rows width={textWidth} rows={clipped(wrapped(note, textWidth), height - 2)} />
    </Panel>
  );
}

import { useState, type ReactNode } from 'react';
import { chunk } from '../../engine/util/lists.js';
import { PAGE_DOWN } from '../input/actions.js';
import { useGuard } from '../input/useKeys.js';
import { useServices } from '../services.js';
import { wrapped } from '../text/paragraph.js';
import { strong, tint } from '../text/row.js';
import { Panel, type Area } from './Panel.js';
import { Rows } from './Rows.js';

/** A narrow pane of prose needs every column. */
export function paddingAt(width: number): number {
  return width > 34 ? 1 : 0;
}

export function noteHeightFor(note: string | undefined, width: number): number {
  return note === undefined ? 0 : wrapped(note, width - 2 - 2 * paddingAt(width)).length + 2;
}

/** Words that do not fit go on to further pages. */
export function SenseiNote({ width, height, note }: Area & { note: string }): ReactNode {
  const { keymap } = useServices();
  const padding = paddingAt(width);
  const textWidth = width - 2 - 2 * padding;
  const pages = chunk(wrapped(note, textWidth), height - 2);
  const [turned, setTurned] = useState({ note, page: 0 });
  const page = turned.note === note ? turned.page % pages.length : 0;
  useGuard((_input, press) => {
    if (press?.is(PAGE_DOWN)) setTurned({ note, page: page + 1 });
    return press?.is(PAGE_DOWN) ?? false;
  }, pages.length > 1);
  const turn = `${keymap.shortLabel(PAGE_DOWN)} ${page + 1 < pages.length ? 'more' : 'back'}`;
  return (
    <Panel
      width={width}
      height={height}
      title={strong('accent', 'Sensei')}
      footer={pages.length > 1 && tint('accent', turn)}
      tone="accent"
      padding={padding}
    >
      <Rows width={textWidth} rows={pages[page]} />
    </Panel>
  );
}

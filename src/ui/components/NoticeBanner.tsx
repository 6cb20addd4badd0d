import { useContext, useState, useSyncExternalStore, type ReactNode } from 'react';
import { useInputCapture } from '../input/useKeys.js';
import { SizeContext, useServices } from '../services.js';
import { linesOf } from '../text/fitting.js';
import { Overlay } from './Overlay.js';
import { Panel } from './Panel.js';
import { Text } from './Text.js';

const MAX_ROWS = 4;

/** Warnings, over the top of the screen until the next key. That key still does its own work, but a click on them does not. */
export function NoticeBanner(): ReactNode {
  const { notices } = useServices().launcher;
  const { columns } = useContext(SizeContext);
  const count = useSyncExternalStore(notices.subscribe, () => notices.all.length);
  const [seen, setSeen] = useState(0);
  const unseen = notices.all.slice(seen);
  const warnings = unseen.filter((notice) => notices.warnings.has(notice));
  const others = unseen.filter((notice) => !notices.warnings.has(notice));
  const rowsOf = (texts: string[]): string[] => texts.flatMap((text) => linesOf(text, columns - 4));
  // Warnings are printed again on the way out, so only they may be cut short.
  const otherRows = rowsOf(others);
  const rows = [...otherRows, ...rowsOf(warnings.slice(0, MAX_ROWS + 1))];
  const shown = rows.slice(0, Math.max(MAX_ROWS, otherRows.length));
  const height = shown.length + 2;
  useInputCapture((input) => {
    setSeen(count);
    return 'mouse' in input && input.mouse.row < height;
  }, seen < count);
  if (seen >= count) return null;
  const isWarning = warnings.length > 0;
  const tone = isWarning ? 'theirs' : 'accent';

  return (
    <Overlay top={0} height={height}>
      <Panel
        tone={tone}
        title={
          <Text tone={tone} bold>
            {isWarning ? 'Warning' : 'Notice'}
          </Text>
        }
        footer={rows.length > shown.length && 'the rest is printed when you quit'}
      >
        <Text>{shown.join('\n')}</Text>
      </Panel>
    </Overlay>
  );
}

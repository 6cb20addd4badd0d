import { Box } from 'ink';
import { useContext, useState, useSyncExternalStore, type ReactNode } from 'react';
import { useGuard } from '../input/useKeys.js';
import { SizeContext, useServices } from '../services.js';
import { wrapped } from '../text/paragraph.js';
import { dim, strong } from '../text/row.js';
import { Panel } from './Panel.js';
import { Rows } from './Rows.js';

const MAX_ROWS = 4;

/** Warnings, over the top of the screen until the next key. That key still does its own work, but a click on them does not. */
export function NoticeBanner(): ReactNode {
  const { notices } = useServices().launcher;
  const { columns } = useContext(SizeContext);
  const count = useSyncExternalStore(notices.subscribe, () => notices.all.length);
  const [seen, setSeen] = useState(0);
  const rows = notices.all.slice(seen, seen + MAX_ROWS + 1).flatMap((notice) => wrapped(notice, columns - 4));
  const height = Math.min(rows.length, MAX_ROWS) + 2;
  useGuard((input) => {
    setSeen(count);
    return 'mouse' in input && input.mouse.row < height;
  }, seen < count);
  if (seen >= count) return null;
  // Only what has gone wrong is printed again on the way out.
  const isWarning = notices.all.slice(seen).some((notice) => notices.lasting.has(notice));
  const tone = isWarning ? 'theirs' : 'accent';

  return (
    <Box position="absolute">
      <Panel
        width={columns}
        height={height}
        title={strong(tone, isWarning ? 'Warning' : 'Notice')}
        footer={rows.length > MAX_ROWS && dim('the rest is printed when you quit')}
        tone={tone}
        padding={1}
      >
        <Rows width={columns - 4} rows={rows.slice(0, MAX_ROWS)} />
      </Panel>
    </Box>
  );
}

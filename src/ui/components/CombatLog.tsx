import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import isEqual from 'react-fast-compare';
import { useMeasured } from '../hooks/useMeasured.js';
import { ENDS, FIRST, PAGE_DOWN, PAGE_UP, PAGES } from '../input/actions.js';
import { stepOf, useKeys } from '../input/useKeys.js';
import { useWheel } from '../input/useMouse.js';
import { linesOf } from '../text/fitting.js';
import { useTheme } from '../theme/theme.js';
import type { GameLog, LogRow } from './gameLog.js';
import { Panel, REST } from './Panel.js';
import { Line, Text } from './Text.js';

export interface LogFeed {
  log: GameLog;
  /** How many events have been shown, and how many moves made. */
  landed: number;
  moves: number;
  /** Sensei's words. */
  note?: string;
  /** False in a replay, where Home and End move through the game instead. */
  takesHomeAndEnd: boolean;
  /** The first row on show, while the log is scrolled back. A board then gives it more room. */
  top?: number;
  scrollTo(top?: number): void;
}

interface CombatLogProps {
  feed: LogFeed;
  title?: string;
  /** Fills the empty log until the first move, if it fits. */
  welcome?: string;
  /** Whether a log of few rows gives one to each turn. */
  summarizes?: boolean;
}

/** Any longer, and the eye could not follow a line out to its figures. */
const LONGEST_LINE = 64;
const ROWS_TO_TELL_IN_FULL = 8;
const LEAST_FOR_PADDING = 32;

const Rows = memo(function Rows({ rows, width }: { rows: LogRow[]; width: number }): ReactNode {
  const { right } = useTheme().glyphs;
  return rows.map(({ text, tone, bold, figures }, index) => (
    <Box key={index} width={width} height={1} justifyContent="space-between">
      <Line tone={tone} bold={bold}>
        {text}
      </Line>
      {figures && <Line tone={figures.length > 1 ? undefined : 'dim'}>{figures.join(` ${right} `)}</Line>}
    </Box>
  ));
}, isEqual);

/** What has happened, in whatever room its neighbours leave. With too little for a border, it does without. */
export function CombatLog({ feed, title = 'Log', welcome, summarizes }: CombatLogProps): ReactNode {
  const { log, landed, moves, takesHomeAndEnd, scrollTo } = feed;
  const { glyphs } = useTheme();
  const [box, area] = useMeasured();
  const padding = area.width >= LEAST_FOR_PADDING || (summarizes && area.width > 24) ? 1 : 0;
  const width = Math.min(LONGEST_LINE, area.width - 2 - 2 * padding);
  const hasBorder = area.height > 2;
  const visible = hasBorder ? area.height - 2 : area.height;

  const isSummary = summarizes && visible < ROWS_TO_TELL_IN_FULL && feed.top === undefined;
  const total = width > 0 ? log.measure(landed, width, isSummary) : 0;
  const lastTop = Math.max(0, total - visible);
  const top = Math.min(feed.top ?? lastTop, lastTop);
  const scrollBy = (rows: number): void => {
    // A summary's rows are not those of the whole log, which therefore opens at its end.
    if (rows < 0) scrollTo(isSummary && Number.isFinite(rows) ? Infinity : Math.max(0, top + rows));
    else scrollTo(top + rows < lastTop ? top + rows : undefined);
  };
  useWheel(scrollBy);
  useKeys((press) => {
    if (press.is(...PAGES)) scrollBy(stepOf(press, [PAGE_UP], [PAGE_DOWN]) * Math.max(1, visible - 1));
    if (takesHomeAndEnd && press.is(...ENDS)) scrollBy(press.is(FIRST) ? -Infinity : Infinity);
  });

  const below = total - top - visible;
  const greeting = moves === 0 && welcome ? linesOf(welcome, width) : [];
  const greeted = greeting.length <= visible ? greeting.map((text): LogRow => ({ text, tone: 'dim' })) : [];
  const inView = [...log.slice(top, Math.min(total, top + visible)), ...greeted].slice(-visible);
  // Unless it is being read through, it does not open on the tail of a sentence.
  const start = feed.top === undefined ? inView.findIndex(({ isContinued }) => !isContinued) : 0;
  const rows = inView.slice(Math.max(0, start));
  return (
    <Box ref={box} {...REST}>
      {visible > 0 && !hasBorder && (
        <Box position="absolute" flexDirection="column" paddingX={1 + padding}>
          <Rows rows={rows} width={width} />
        </Box>
      )}
      {hasBorder && (
        <Panel
          position="absolute"
          {...area}
          title={title}
          paddingX={padding}
          footer={
            below > 0 && (
              <Text tone="accent">
                {glyphs.down} {below} more
              </Text>
            )
          }
        >
          <Rows rows={rows} width={width} />
        </Panel>
      )}
    </Box>
  );
}

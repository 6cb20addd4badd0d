import { Box } from 'ink';
import { memo, useState, type ReactNode } from 'react';
import { ENDS, FIRST, PAGE_DOWN, PAGE_UP, PAGES } from '../input/actions.js';
import { stepOf, useKeys } from '../input/useKeys.js';
import { useWheel } from '../input/useMouse.js';
import { wrapped } from '../text/paragraph.js';
import { dim, DIM, tint } from '../text/row.js';
import { useTheme } from '../theme/theme.js';
import type { GameLog } from './gameLog.js';
import { paddingAt, Panel, type Area } from './Panel.js';
import { Rows } from './Rows.js';
import { noteHeightFor, SenseiNote } from './SenseiNote.js';

export interface LogFeed {
  log: GameLog;
  /** How many events have been shown. */
  landed: number;
  moves: number;
  /** Changes with each move of the reader's own, which brings a scrolled log back to the present. */
  ownMoves: number;
  /** Sensei's words, which stand above the log. */
  note?: string;
  /** False in a replay, where Home and End move through the game instead. */
  takesHomeAndEnd: boolean;
}

interface CombatLogProps extends Area, LogFeed {
  title: string;
  /** Fills the empty log until the first move, if it fits. */
  welcome?: string;
  /** In a small window, this has the log's place until the player scrolls or Sensei speaks. */
  children?: ReactNode;
}

/** Any longer, and the eye could not follow a line out to its figures. */
const LONGEST_LINE = 64;

export const CombatLog = memo(function CombatLog(props: CombatLogProps): ReactNode {
  const { width, height, log, landed, moves, ownMoves, note, takesHomeAndEnd, title, welcome, children } =
    props;
  const { glyphs } = useTheme();
  const padding = paddingAt(width);
  const textWidth = Math.min(LONGEST_LINE, width - 2 - 2 * padding);

  const wanted = noteHeightFor(note, width);
  const noteHeight = height - wanted < 3 ? height : wanted;
  const visible = Math.max(1, height - noteHeight - 2);

  const total = log.measure(landed, textWidth);
  const lastTop = Math.max(0, total - visible);
  const [scroll, setScroll] = useState<{ top: number; ownMoves: number }>();
  const isScrolled = scroll?.ownMoves === ownMoves;
  const top = isScrolled ? Math.min(scroll.top, lastTop) : lastTop;
  const isCovered = children !== undefined && !isScrolled && note === undefined;

  const scrollBy = (rows: number): void => {
    const next = isCovered && Number.isFinite(rows) ? lastTop : Math.max(0, top + rows);
    const isBackAtEnd = next >= lastTop && (rows > 0 || children === undefined);
    setScroll(isBackAtEnd ? undefined : { top: next, ownMoves });
  };
  useWheel(scrollBy);
  useKeys((press) => {
    if (press.is(...PAGES)) scrollBy(stepOf(press, [PAGE_UP], [PAGE_DOWN]) * Math.max(1, visible - 1));
    if (takesHomeAndEnd && press.is(...ENDS)) scrollBy(press.is(FIRST) ? -Infinity : Infinity);
  });

  if (isCovered) return children;
  const below = total - top - visible;
  const told = log.slice(top, Math.min(total, top + visible));
  const welcomeRows = moves === 0 && welcome ? wrapped(welcome, textWidth, DIM) : [];
  const greeting = welcomeRows.length <= visible ? welcomeRows : [];
  const air = told.length > 0 && told.length + greeting.length < visible ? [''] : [];
  const rows = [...told, ...air, ...greeting].slice(-visible);
  return (
    <Box flexDirection="column">
      {note !== undefined && <SenseiNote width={width} height={noteHeight} note={note} />}
      {noteHeight < height && (
        <Panel
          width={width}
          height={height - noteHeight}
          title={dim(title)}
          footer={below > 0 && tint('accent', `${glyphs.down} ${below} more`)}
          padding={padding}
        >
          <Rows width={textWidth} rows={rows} />
        </Panel>
      )}
    </Box>
  );
});

import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { TrailTypes } from '#engine/games/trail/model.js';
import { rollPrompt, TRAIL_GIST, TRAIL_GOALS } from '#narration/games/trail/narrator.js';
import { shorten } from '#terminal/width.js';
import { useBody } from '#ui/components/Frame.js';
import { takesClicks, useMoveKeys } from '#ui/gameScreen/controls.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import { CONFIRM, SKIP } from '#ui/input/actions.js';
import { CombatLog } from '#ui/rows/CombatLog.js';
import { nameSpan } from '#ui/rows/playerSpans.js';
import { strong } from '#ui/rows/row.js';
import { RowGameFrame } from '#ui/rows/RowFrame.js';
import { useTheme } from '#ui/theme/theme.js';
import { isLow } from '#ui/windowSizes.js';
import { RollPane } from './RollPane.js';
import { Standings, standingsHeightFor } from './Standings.js';
import { spacesOnShow, Track, TRACK_COLUMNS, TRACK_ROWS, trackCell } from './Track.js';

export function TrailBoard(): ReactNode {
  const screen = useGameScreen<TrailTypes>();
  const { width, height } = useBody();
  const { ellipsis } = useTheme().glyphs;
  const roll = (): void => screen.play({ type: 'roll' });
  useMoveKeys(screen, ({ is }) => is(CONFIRM, SKIP) && roll());

  const { state: trail, motion } = screen.moment;
  const player = trail.seat;
  const spaces = spacesOnShow(trail, motion);
  const cell = trackCell({ width, height });
  const left = cell.width * TRACK_COLUMNS;
  const trackHeight = cell.height * TRACK_ROWS;
  // In a low window the roll needs the whole width, and the log shows in place of the standings when scrolled.
  const isCompact = isLow({ height });
  const standingsHeight = isCompact ? trackHeight : standingsHeightFor(trail, height);
  const standings = (
    <Standings width={width - left} height={standingsHeight} trail={trail} spaces={spaces} current={player} />
  );
  const rollPane = (
    <RollPane
      width={isCompact ? width : left}
      height={height - trackHeight}
      trail={trail}
      motion={motion}
      onRoll={takesClicks(screen) ? roll : undefined}
    />
  );

  // The name gives way in a narrow window, never the instruction.
  const name = shorten(trail.names[player], width - 1 - rollPrompt('').length, ellipsis);
  return (
    <RowGameFrame
      status={[`Round ${trail.round}`]}
      prompt={
        motion || !screen.canMove
          ? `${name} rolls...`
          : [nameSpan(name, player), strong('text', rollPrompt(''))]
      }
      goals={TRAIL_GOALS}
      keys={[[CONFIRM, 'roll']]}
    >
      <Box>
        <Box flexDirection="column">
          <Track cell={cell} trail={trail} spaces={spaces} current={player} />
          {!isCompact && rollPane}
        </Box>
        <Box flexDirection="column">
          {!isCompact && standings}
          <CombatLog
            {...screen.feed}
            width={width - left}
            height={isCompact ? trackHeight : height - standingsHeight}
            title="Log"
            welcome={TRAIL_GIST}
          >
            {isCompact ? standings : undefined}
          </CombatLog>
        </Box>
      </Box>
      {isCompact && rollPane}
    </RowGameFrame>
  );
}

import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { TrailTypes } from '#engine/games/trail/model.js';
import { rollPrompt, TRAIL_GOAL } from '#narration/games/trail/narrator.js';
import { shorten } from '#terminal/width.js';
import { CombatLog } from '#ui/components/CombatLog.js';
import { useBody } from '#ui/components/Frame.js';
import { PlayerName } from '#ui/components/Player.js';
import { Text } from '#ui/components/Text.js';
import { takesClicks, useMoveKeys } from '#ui/gameScreen/controls.js';
import { GameFrame } from '#ui/gameScreen/GameFrame.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import { CONFIRM, SKIP } from '#ui/input/actions.js';
import { isLow, isTall } from '#ui/windowSizes.js';
import { withoutLatestTurn } from './Fortune.js';
import { RollPane } from './RollPane.js';
import { Standings } from './Standings.js';
import { spacesOnShow, Track, trackWidthIn } from './Track.js';

/** Lantern Trail. There is nothing to choose, so all that a player does is roll. */
export function TrailBoard(): ReactNode {
  const screen = useGameScreen<TrailTypes>();
  const body = useBody();
  const { state: trail, motion } = screen.moment;
  const roll = (): void => screen.play({ type: 'roll' });
  useMoveKeys(screen, ({ is }) => is(CONFIRM, SKIP) && roll());

  const track = trackWidthIn(body);
  const side = body.width - track;
  const usualRows = isLow(body) || trail.names.length > 3 ? 4 : 6;
  // The name gives way in a narrow window, never the instruction.
  const name = (
    <PlayerName
      name={shorten(trail.names[trail.seat], body.width - 1 - rollPrompt('').length, '...')}
      seat={trail.seat}
    />
  );

  return (
    <GameFrame
      status={[`Round ${trail.round}`]}
      prompt={
        <>
          {name}
          {motion || !screen.canMove ? ' rolls...' : <Text bold>{rollPrompt('')}</Text>}
        </>
      }
      goal={TRAIL_GOAL}
      keys={[[CONFIRM, 'roll']]}
    >
      <Box height={body.height}>
        <Track width={track} height={body.height} trail={trail} motion={motion} current={trail.seat} />
        <Box width={side} flexDirection="column">
          <Standings
            trail={trail}
            width={side}
            room={Math.floor(body.height * 0.36)}
            current={trail.seat}
            spaces={spacesOnShow(trail, motion)}
          />
          {screen.feed.top === undefined && (
            <RollPane
              trail={trail}
              motion={motion}
              width={side}
              pictureRows={isTall(body) && side >= 36 ? 7 : usualRows}
              onRoll={takesClicks(screen) ? roll : undefined}
            />
          )}
          <CombatLog feed={withoutLatestTurn(screen)} summarizes />
        </Box>
      </Box>
    </GameFrame>
  );
}

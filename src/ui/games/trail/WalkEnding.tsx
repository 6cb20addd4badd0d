import { Box } from 'ink';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { playersOf } from '#engine/players.js';
import { clamp } from '#engine/util/lists.js';
import { counted } from '#narration/words.js';
import { playerFigure } from '#ui/art/figures.js';
import { podiumScene } from '#ui/art/scenes.js';
import { CombatLog } from '#ui/components/CombatLog.js';
import { useBody } from '#ui/components/Frame.js';
import { REST } from '#ui/components/Panel.js';
import { Backdrop } from '#ui/components/Picture.js';
import { ScrollPanel } from '#ui/components/ScrollPanel.js';
import { GameFrame } from '#ui/gameScreen/GameFrame.js';
import { Headline, useHeadlineRows } from '#ui/gameScreen/Headline.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import { DOWN, UP } from '#ui/input/actions.js';
import { stepOf, useKeys } from '#ui/input/useKeys.js';
import { STRETCH_LENGTH } from './path.js';
import { seatsByScore, Standings } from './Standings.js';
import { Track, trackWidthIn } from './Track.js';

interface WalkEndingProps extends Pick<ComponentProps<typeof Track>, 'trail' | 'worthAt'> {
  /** The seats that are shown cheering. */
  winners: number[];
  headline: string;
  /** The results. */
  children: ReactNode;
}

/** The trail as it ended, with the winners cheering on it. */
export function WalkEnding({ trail, winners, headline, worthAt, children }: WalkEndingProps): ReactNode {
  const { feed } = useGameScreen();
  const body = useBody();
  const seats = seatsByScore(trail);
  // With twenty players the standings do not fit, so the arrows walk down them.
  const [place, setPlace] = useState(0);
  useKeys((press) => setPlace(clamp(place + stepOf(press, [UP], [DOWN]), 0, seats.length - 1)));

  const scene = podiumScene(
    winners.map((seat) => (size) => playerFigure(seat, 'cheer', size, playersOf(trail)[seat].belt)),
  );
  const height = body.height - useHeadlineRows(headline);
  const track = trackWidthIn(body);
  return (
    <GameFrame status={[counted(trail.round, 'round')]}>
      <Headline tone="accent">{headline}</Headline>
      <Box height={height}>
        <Track
          width={track}
          height={height}
          trail={trail}
          current={winners[0]}
          cheering={winners}
          worthAt={track >= 6 * STRETCH_LENGTH ? worthAt : undefined}
        />
        <Box {...REST} flexDirection="column">
          <Standings
            trail={trail}
            width={body.width - track}
            room={Math.floor(height * 0.45)}
            current={seats[place]}
          />
          {feed.top === undefined && (
            <ScrollPanel title="Results" isPaged>
              {children}
            </ScrollPanel>
          )}
          {feed.top === undefined && <Backdrop scene={scene} />}
          <Box flexGrow={Number(feed.top !== undefined)} flexDirection="column">
            <CombatLog feed={feed} />
          </Box>
        </Box>
      </Box>
    </GameFrame>
  );
}

import { Box } from 'ink';
import type { ComponentProps, ReactNode } from 'react';
import { worthOf } from '#engine/games/race/board.js';
import type { Race } from '#engine/games/race/model.js';
import { spaceAfter } from '#engine/games/trail/steps.js';
import { useBody } from '#ui/components/Frame.js';
import { isLow, isNarrow, isTall, type Area } from '#ui/windowSizes.js';
import { Track, trackWidthIn } from '../trail/Track.js';

/** The sizes of the race's parts. In a narrow window the track has the whole width, and the side starts below it. */
export function raceLayout(body: Area): { track: Area; under: Area; side: Area } {
  const { width, height } = body;
  const trackHeight = isNarrow(body) || isLow(body) ? 9 : Math.max(15, height - (isTall(body) ? 9 : 6));
  const track = { width: isNarrow(body) ? width : trackWidthIn(body), height: trackHeight };
  const under = { width: isNarrow(body) ? width - 24 : track.width, height: height - track.height };
  return {
    track,
    under,
    side: { width: width - under.width, height: isNarrow(body) ? under.height : height },
  };
}

interface AroundTrackProps extends Pick<ComponentProps<typeof Track>, 'motion' | 'current'> {
  race: Race;
  /** The dice whose landings are marked. The first is the one chosen. */
  faces: number[];
  under: ReactNode;
  side: ReactNode;
}

/** The race's track, with a pane under it and one at its side. */
export function AroundTrack({ race, faces, under, side, ...walkers }: AroundTrackProps): ReactNode {
  const body = useBody();
  const layout = raceLayout(body);
  const track = (
    <Box alignSelf="center" flexShrink={0}>
      <Track
        {...layout.track}
        {...walkers}
        trail={race}
        worthAt={(space) => worthOf(race.board, space)}
        landings={faces.map((face) => spaceAfter(race, face))}
      />
    </Box>
  );
  return (
    <>
      {isNarrow(body) && track}
      <Box>
        <Box flexDirection="column">
          {!isNarrow(body) && track}
          <Box {...layout.under}>{under}</Box>
        </Box>
        <Box {...layout.side} flexDirection="column">
          {side}
        </Box>
      </Box>
    </>
  );
}

import { Box } from 'ink';
import type { ReactNode } from 'react';
import { worthOf } from '#engine/games/race/board.js';
import type { Race } from '#engine/games/race/model.js';
import { spaceAfter } from '#engine/games/trail/steps.js';
import type { Area } from '#ui/windowSizes.js';
import { Track, TRACK_COLUMNS, TRACK_ROWS, trackCell } from '../trail/Track.js';

/** The narrowest space that has room for its worth, and the narrowest pane beside the track. */
const NARROWEST_SPACE = 6;
const NARROWEST_SIDE = 24;

export interface RaceLayout {
  cell: Area;
  /** In a narrow window the track has the whole width, and the side pane starts below it. */
  isNarrow: boolean;
  under: Area;
  side: Area;
}

export function raceLayout({ width, height }: Area, narrowSide: number = NARROWEST_SIDE): RaceLayout {
  const cell = trackCell({ width, height }, NARROWEST_SPACE);
  const isNarrow = width - cell.width * TRACK_COLUMNS < NARROWEST_SIDE;
  const under = {
    width: isNarrow ? width - narrowSide : cell.width * TRACK_COLUMNS,
    height: height - cell.height * TRACK_ROWS,
  };
  return {
    cell: isNarrow ? { ...cell, width: Math.floor(width / TRACK_COLUMNS) } : cell,
    isNarrow,
    under,
    side: { width: width - under.width, height: isNarrow ? under.height : height },
  };
}

interface AroundTrackProps {
  layout: RaceLayout;
  race: Race;
  spaces?: number[];
  current: number;
  /** The dice whose landings are marked. The first is the one chosen. */
  faces: number[];
  under: ReactNode;
  side: ReactNode;
}

/** The race's track, with a pane under it and one at its side. */
export function AroundTrack({
  layout,
  race,
  spaces = race.boardSpace,
  current,
  faces,
  under,
  side,
}: AroundTrackProps): ReactNode {
  const track = (
    <Box flexDirection="column" alignSelf="center">
      <Track
        cell={layout.cell}
        trail={race}
        spaces={spaces}
        current={current}
        worthAt={(space) => worthOf(race.board, space)}
        landings={faces.map((face) => spaceAfter(race, face))}
      />
    </Box>
  );
  return (
    <>
      {layout.isNarrow && track}
      <Box>
        <Box flexDirection="column">
          {!layout.isNarrow && track}
          {under}
        </Box>
        <Box flexDirection="column">{side}</Box>
      </Box>
    </>
  );
}

import { Box } from 'ink';
import type { ReactNode } from 'react';
import { MAP_SIDE } from '#engine/games/battle/grid.js';
import { useBody } from '#ui/components/Frame.js';
import { isLow } from '#ui/windowSizes.js';
import { Grid, type GridProps } from './grid/Grid.js';
import { boardLayout, TEAM_HEIGHT } from './layout.js';
import { Team } from './Team.js';

type StillBoardProps = Omit<GridProps, 'cell' | 'motion'> & {
  /** Whether it keeps the team even in a low window. */
  needsTeam?: boolean;
  /** Whether the sections give their captains' scores, in place of who can take them. */
  hidesTakers?: boolean;
  onPickNinja?(id: number): void;
};

/** A position that is being looked at, and not played: its grid, and under that the team. */
export function StillBoard({ needsTeam, hidesTakers, onPickNinja, ...grid }: StillBoardProps): ReactNode {
  const { battle, focus } = grid;
  const body = useBody();
  const {
    cell: { width },
    isLarge,
  } = boardLayout(body, battle);
  const hasTeam = needsTeam || !isLow(body);
  const height = hasTeam ? Math.floor((body.height - TEAM_HEIGHT) / MAP_SIDE) : LOW_CELL_HEIGHT;
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Grid
        {...grid}
        focus={{ ...focus, showsOdds: focus.showsOdds && !hidesTakers }}
        cell={{ width, height }}
      />
      {hasTeam && (
        <Team
          battle={battle}
          focus={focus}
          width={width * MAP_SIDE}
          showsAll={isLarge}
          fills
          onPick={onPickNinja}
        />
      )}
    </Box>
  );
}

/** In a low window, it leaves some rows under it for Sensei. */
const LOW_CELL_HEIGHT = 4;

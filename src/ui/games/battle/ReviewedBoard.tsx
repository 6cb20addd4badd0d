import { Box } from 'ink';
import type { ComponentProps, ReactNode } from 'react';
import type { Area } from '#ui/windowSizes.js';
import { chanceTitle, type Focus } from './focus.js';
import { Grid } from './Grid.js';
import { membersOf } from './members.js';
import { Team } from './Team.js';

interface ReviewedBoardProps extends Pick<ComponentProps<typeof Grid>, 'battle' | 'cell' | 'labels'> {
  focus: Focus;
  /** Nothing, in a window too low for the team. */
  team?: Area;
}

/** A past position: its grid, and under that the team. */
export function ReviewedBoard({ team, ...grid }: ReviewedBoardProps): ReactNode {
  const { battle, focus } = grid;
  return (
    <Box flexDirection="column">
      <Grid {...grid} />
      {team && (
        <Team
          {...team}
          members={membersOf(battle, focus)}
          chosen={focus.ninja}
          statusTitle={chanceTitle(focus)}
        />
      )}
    </Box>
  );
}

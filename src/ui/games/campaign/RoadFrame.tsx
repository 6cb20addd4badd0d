import type { ReactNode } from 'react';
import type { Run } from '#engine/games/campaign/model.js';
import type { CampaignTypes } from '#engine/games/campaign/types.js';
import { DETAILS_KEY } from '#ui/components/Frame.js';
import { Text } from '#ui/components/Text.js';
import { GameFrame, type GameFrameProps } from '#ui/gameScreen/GameFrame.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import type { Action } from '#ui/input/actions.js';
import { useTheme } from '#ui/theme/theme.js';

export const ROAD_MAP: Action = { name: 'map', does: 'see the whole road', keys: ['m'] };

/** A mark for each lantern: those that are lit, and then those that are out. */
export function Lanterns({ run: { lanterns, mostLanterns } }: { run: Run }): ReactNode {
  const { lit, unlit } = useTheme().glyphs;
  return (
    <Text tone="dim">
      <Text tone="accent" bold>
        {lit.repeat(lanterns)}
      </Text>
      {unlit.repeat(Math.max(0, mostLanterns - lanterns))}
    </Text>
  );
}

export function rankOfRun({ belt, dan }: Run): string {
  return dan ? `dan ${dan}` : `${belt} belt`;
}

interface RoadFrameProps extends Omit<GameFrameProps, 'subtitle' | 'status'> {
  /** Where the team is, or is bound. */
  place?: string;
}

/** The frame of every screen between the battles. */
export function RoadFrame({ place, keys, ...frame }: RoadFrameProps): ReactNode {
  const run = useGameScreen<CampaignTypes>().moment.state;
  return (
    <GameFrame
      {...frame}
      subtitle={[...(place ? [place] : []), rankOfRun(run)]}
      status={[
        !run.hidesLanterns && (
          <>
            <Text tone="dim">Lanterns </Text>
            <Lanterns run={run} />
          </>
        ),
      ]}
      keys={keys && [...keys, DETAILS_KEY, [ROAD_MAP, 'map']]}
    />
  );
}

export function castleCount(run: Run, leg: number = run.leg): string {
  return `castle ${leg + 1} of ${run.forks.length}`;
}

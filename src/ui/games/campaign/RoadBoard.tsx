import { Box } from 'ink';
import { useCallback, type ReactNode } from 'react';
import { TEAM_SIZE } from '../../../engine/games/battle/model.js';
import type { CampaignMove } from '../../../engine/games/campaign/model.js';
import { canReroll, castleAhead, legStart } from '../../../engine/games/campaign/road.js';
import { areDiceAlike } from '../../../engine/games/campaign/rules/dice.js';
import type { CampaignTypes } from '../../../engine/games/campaign/types.js';
import { DICE_ALIKE, roadQuestion } from '../../../narration/games/campaign/choices.js';
import type { Scene } from '../../art/scenes.js';
import { CombatLog } from '../../components/CombatLog.js';
import { CHOOSE_KEYS, useBody } from '../../components/Frame.js';
import type { Area } from '../../components/Panel.js';
import { Backdrop } from '../../components/Picture.js';
import { hopping } from '../../hooks/playhead.js';
import { ACT, type KeyHint } from '../../input/actions.js';
import { takesClicks } from '../../table/controls.js';
import { GameFrame, SENSEI_KEY } from '../../table/GameFrame.js';
import type { Table } from '../../table/view.js';
import { strong } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';
import { CastlePane } from './CastlePane.js';
import { pageKeys } from './pages.js';
import { RoadStage } from './RoadStage.js';
import { RoadStrip, STRIP_HEIGHT } from './RoadStrip.js';
import { RoadTeam } from './RoadTeam.js';
import { raceScene } from './scenes.js';
import { runStatus, runSubtitle } from './status.js';
import { useRoadChoice } from './useRoadChoice.js';

function layoutFor(
  { width, height }: Area,
  showArt: boolean,
): { sceneHeight: number; stage: Area; team: Area; castle: Area; log?: Area } {
  const teamHeight = height < 21 ? TEAM_SIZE + 2 : height >= 48 && width >= 190 ? 14 : height >= 33 ? 11 : 9;
  const room = height - STRIP_HEIGHT - teamHeight;
  const sceneHeight = showArt && room >= 17 ? Math.floor(room * 0.56) : 0;
  const logWidth = width >= 110 ? Math.floor(width * 0.3) : 0;
  const teamWidth = Math.round(width * 0.51);
  return {
    sceneHeight,
    stage: { width: width - logWidth, height: room - sceneHeight },
    team: { width: teamWidth, height: teamHeight },
    castle: { width: width - teamWidth, height: teamHeight },
    log: logWidth > 0 ? { width: logWidth, height: room - sceneHeight } : undefined,
  };
}

export function RoadBoard({ table }: { table: Table<CampaignTypes> }): ReactNode {
  const body = useBody();
  const { glyphs, showArt } = useTheme();
  const layout = layoutFor(body, showArt);
  const latestChoice = useRoadChoice(table);

  const { state: run, motion } = table.moment;
  const choice = motion ? undefined : latestChoice;
  const play = takesClicks(table) ? (move: CampaignMove): void => table.play(move) : undefined;
  const [you, rider] =
    motion?.event.type === 'advanced'
      ? [
          hopping(run.space, motion.event.space, motion.frame),
          hopping(run.rider, motion.event.rider, motion.frame),
        ]
      : [run.space, run.rider];
  const start = legStart(run);
  const length = castleAhead(run).space - legStart(run);
  const scene = useCallback<Scene>(
    (width, height) => raceScene(width, height, (you - start) / length, (rider - start) / length),
    [you, rider, start, length],
  );

  const isOneWay = run.step.phase === 'dice' && areDiceAlike(run, run.step.dice) && !canReroll(run);
  const keys: KeyHint[] = isOneWay
    ? [[ACT, 'go on'], ...pageKeys(run)]
    : [CHOOSE_KEYS, [ACT, 'take'], SENSEI_KEY, ...pageKeys(run)];
  const castle = <CastlePane {...layout.castle} run={run} showsOdds={table.odds !== undefined} />;
  return (
    <GameFrame
      table={table}
      subtitle={runSubtitle(run, `to ${castleAhead(run).map.name}`, glyphs)}
      status={runStatus(table)}
      prompt={motion ? 'On the road...' : strong('text', isOneWay ? DICE_ALIKE : roadQuestion(run))}
      keys={keys}
    >
      <Backdrop scene={scene} width={body.width} height={layout.sceneHeight} />
      <RoadStrip
        width={body.width}
        run={run}
        you={you}
        rider={rider}
        face={choice?.type === 'takeDie' ? choice.face : undefined}
      />
      <Box>
        <RoadStage {...layout.stage} run={run} motion={motion} choice={choice} onPlay={play} />
        {layout.log && <CombatLog {...layout.log} {...table.feed} title="Log" />}
      </Box>
      <Box>
        <RoadTeam {...layout.team} table={table} choice={choice} />
        {layout.log ? (
          castle
        ) : (
          <CombatLog {...layout.castle} {...table.feed} title="Log">
            {castle}
          </CombatLog>
        )}
      </Box>
    </GameFrame>
  );
}

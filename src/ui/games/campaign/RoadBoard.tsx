import { Box } from 'ink';
import { useCallback, type ReactNode } from 'react';
import { canReroll, castleAhead, gateOf, legStart } from '../../../engine/games/campaign/road.js';
import { areDiceAlike } from '../../../engine/games/campaign/rules/dice.js';
import type { CampaignTypes } from '../../../engine/games/campaign/types.js';
import { DICE_ALIKE, roadQuestion } from '../../../narration/games/campaign/choices.js';
import type { Scene } from '../../art/scenes.js';
import { CombatLog } from '../../components/CombatLog.js';
import { useBody } from '../../components/Frame.js';
import type { Area } from '../../components/Panel.js';
import { Backdrop } from '../../components/Picture.js';
import { hopping } from '../../hooks/playhead.js';
import { ACT, type KeyHint } from '../../input/actions.js';
import { GameFrame } from '../../table/GameFrame.js';
import type { Table } from '../../table/view.js';
import { fullestFit } from '../../text/layOut.js';
import { dim, strong } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';
import { GRID_HEIGHTS, Outlook } from './Outlook.js';
import { PAGE_KEYS } from './pages.js';
import { RoadStage } from './RoadStage.js';
import { RoadStrip } from './RoadStrip.js';
import { raceScene } from './scenes.js';
import { runStatus, runSubtitle } from './status.js';
import { choiceKeys, useRoadChoice } from './useRoadChoice.js';

interface RoadLayout {
  sceneHeight: number;
  stripHeight: number;
  stage: Area;
  logWidth: number;
  outlookHeight: number;
}

/** In a small window, the news of a tile has the strip's rows too. */
function layoutFor({ width, height }: Area, showArt: boolean, isOnTile: boolean): RoadLayout {
  const isLow = height < 21;
  const outlookHeight = isLow ? GRID_HEIGHTS.low : GRID_HEIGHTS.full;
  const stripHeight = isOnTile && height < 25 ? 0 : isLow ? 3 : 4;
  const room = height - stripHeight - outlookHeight;
  const sceneHeight = showArt && room >= 15 ? Math.floor(room * 0.56) : 0;
  const logWidth = width >= 110 ? Math.floor(width * 0.3) : 0;
  return {
    sceneHeight,
    stripHeight,
    stage: { width: width - logWidth, height: room - sceneHeight },
    logWidth,
    outlookHeight,
  };
}

export function RoadBoard({ table }: { table: Table<CampaignTypes> }): ReactNode {
  const body = useBody();
  const { glyphs, showArt } = useTheme();
  const latestChoice = useRoadChoice(table);
  const { state: run, motion } = table.moment;
  const layout = layoutFor(body, showArt, run.step.phase === 'tile');
  const choice = motion ? undefined : latestChoice;
  const [you, rider] =
    motion?.event.type === 'advanced'
      ? [
          hopping(run.space, motion.event.space, motion.frame),
          hopping(run.rider, motion.event.rider, motion.frame),
        ]
      : [run.space, run.rider];
  const start = legStart(run);
  const length = gateOf(run) - start;
  const scene = useCallback<Scene>(
    (width, height) => raceScene(width, height, (you - start) / length, (rider - start) / length),
    [you, rider, start, length],
  );

  const isOneWay = run.step.phase === 'dice' && areDiceAlike(run, run.step.dice) && !canReroll(run);
  const aboutRider =
    run.space === 0 &&
    !table.company &&
    fullestFit(
      body.width - 24,
      dim('  The rider takes the other, to warn the castle.'),
      dim('  The rider takes the other.'),
    );
  const keys: KeyHint[] = isOneWay ? [[ACT, 'go on']] : choiceKeys(table);
  return (
    <GameFrame
      table={table}
      subtitle={runSubtitle(run, `to ${castleAhead(run).map.name}`)}
      status={runStatus(table, glyphs)}
      prompt={
        motion ? 'On the road...' : [strong('text', isOneWay ? DICE_ALIKE : roadQuestion(run)), aboutRider]
      }
      keys={[...keys, ...PAGE_KEYS]}
    >
      <Backdrop scene={scene} width={body.width} height={layout.sceneHeight} />
      {layout.stripHeight > 0 && (
        <RoadStrip
          width={body.width}
          height={layout.stripHeight}
          run={run}
          you={you}
          rider={rider}
          face={choice?.type === 'takeDie' ? choice.face : undefined}
        />
      )}
      <Box>
        <RoadStage {...layout.stage} table={table} choice={choice} />
        {layout.logWidth > 0 && (
          <CombatLog width={layout.logWidth} height={layout.stage.height} {...table.feed} title="Log" />
        )}
      </Box>
      <Outlook
        width={body.width}
        height={layout.outlookHeight}
        table={table}
        choice={choice}
        hasOwnLog={layout.logWidth > 0}
      />
    </GameFrame>
  );
}

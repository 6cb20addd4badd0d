import { Box } from 'ink';
import { useCallback, useState, type ReactNode } from 'react';
import { TEAM_SIZE } from '../../../engine/games/battle/model.js';
import type { CampaignMove, CampaignTypes } from '../../../engine/games/campaign/model.js';
import { afterTile, castleAhead, legStart, takersOf } from '../../../engine/games/campaign/road.js';
import { roadQuestion } from '../../../narration/games/campaign/narrator.js';
import { counted, percent, points } from '../../../narration/words.js';
import { roadScene, type Scene } from '../../art/scenes.js';
import { CombatLog } from '../../components/CombatLog.js';
import { CHOOSE_KEYS, useBody } from '../../components/Frame.js';
import type { Area } from '../../components/Panel.js';
import { Backdrop } from '../../components/Picture.js';
import { hopping } from '../../hooks/playhead.js';
import { ACT, type KeyHint } from '../../input/actions.js';
import { useGuard, useKeys } from '../../input/useKeys.js';
import { takesClicks } from '../../table/controls.js';
import { GameFrame, oddsStatus, SENSEI_KEY } from '../../table/GameFrame.js';
import type { Table } from '../../table/view.js';
import { DIM, dim, rightColumn, strong, toneOfChange, type Row } from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';
import { useTheme } from '../../theme/theme.js';
import { Team, type TeamMember } from '../battle/Team.js';
import { CastlePane } from './CastlePane.js';
import { ROAD_MAP, RoadMap } from './RoadMap.js';
import { RoadStage } from './RoadStage.js';
import { RoadStrip, STRIP_HEIGHT } from './RoadStrip.js';
import { useRoadChoice } from './useRoadChoice.js';

export function runStatus(table: Table<CampaignTypes>, label: string = 'castle'): Row[] {
  const run = table.moment.state;
  return [run.hard ? 'hard' : counted(run.retries, 'retry', 'retries'), oddsStatus(table, label)];
}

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

/** While a tile waits, each ninja shows what taking it would do: to her score, and once Sensei is asked, to the odds. */
function membersOf({ moment, odds, hint }: Table<CampaignTypes>, glyphs: Glyphs): TeamMember[] {
  const { team, step } = moment.state;
  const { chance: now, choices = [] } = odds?.advice ?? {};
  return team.map((ninja) => {
    const member = { ninja, fullAbility: ninja.ability, isAvailable: true };
    if (step.phase !== 'tile') return member;
    if (!takersOf(team, step.tile).includes(ninja))
      return { ...member, isAvailable: false, status: dim('too low') };
    const chance = choices.find(({ move }) => move.type === 'giveTile' && move.ninja === ninja.id)?.chance;
    const effect =
      typeof chance === 'number' && typeof now === 'number'
        ? rightColumn(percent(chance, 1), 7, { tone: toneOfChange(Number(points(chance - now))) })
        : rightColumn(glyphs.ellipsis, 7, DIM);
    return { ...member, becomes: afterTile(ninja, step.tile), status: odds && hint && effect };
  });
}

export function RoadBoard({ table }: { table: Table<CampaignTypes> }): ReactNode {
  const body = useBody();
  const { glyphs, showArt } = useTheme();
  const layout = layoutFor(body, showArt);
  const [showsMap, setShowsMap] = useState(false);
  useKeys(({ is }) => is(ROAD_MAP) && setShowsMap(true));
  // Any key or click closes the map, and does nothing more.
  useGuard((input) => {
    if (!('paste' in input)) setShowsMap(false);
    return true;
  }, showsMap);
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
  const [start, length] = [legStart(run), castleAhead(run).space - legStart(run)];
  const scene = useCallback<Scene>(
    (width, height) => roadScene(width, height, (you - start) / length, (rider - start) / length),
    [you, rider, start, length],
  );

  const keys: KeyHint[] = [CHOOSE_KEYS, [ACT, 'take'], SENSEI_KEY, [ROAD_MAP, 'map']];
  const castle = <CastlePane {...layout.castle} run={run} showsOdds={table.odds !== undefined} />;
  return (
    <GameFrame
      table={table}
      subtitle={`to ${castleAhead(run).map.name}`}
      status={runStatus(table)}
      prompt={motion ? 'On the road...' : strong('text', roadQuestion(run))}
      keys={keys}
      overlay={showsMap ? 'the map' : undefined}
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
        <Team
          {...layout.team}
          members={membersOf(table, glyphs)}
          chosen={choice?.type === 'giveTile' ? choice.ninja : undefined}
          statusTitle={run.step.phase === 'tile' && table.odds && table.hint ? 'castle' : ''}
          onPick={run.step.phase === 'tile' ? (ninja) => play?.({ type: 'giveTile', ninja }) : undefined}
        />
        {layout.log ? (
          castle
        ) : (
          <CombatLog {...layout.castle} {...table.feed} title="Log">
            {castle}
          </CombatLog>
        )}
      </Box>
      {showsMap && (
        <Box position="absolute">
          <RoadMap {...body} run={run} />
        </Box>
      )}
    </GameFrame>
  );
}

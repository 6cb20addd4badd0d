import { Box } from 'ink';
import type { ReactNode } from 'react';
import { MAP_SIDE } from '../../../engine/games/battle/grid.js';
import { TEAM_SIZE } from '../../../engine/games/battle/model.js';
import type { CampaignMove, Run } from '../../../engine/games/campaign/model.js';
import { castleAhead, lordOf } from '../../../engine/games/campaign/road.js';
import { afterRoadMove } from '../../../engine/games/campaign/rules/walk.js';
import type { CampaignTypes } from '../../../engine/games/campaign/types.js';
import { clamp } from '../../../engine/util/lists.js';
import { effectFact } from '../../../narration/games/campaign/boons.js';
import { describeRoadMove } from '../../../narration/games/campaign/choices.js';
import { counted } from '../../../narration/words.js';
import { CombatLog } from '../../components/CombatLog.js';
import type { Area } from '../../components/Panel.js';
import { Rows } from '../../components/Rows.js';
import type { Table } from '../../table/view.js';
import { fullestFit, fullestRows } from '../../text/layOut.js';
import { wrapped } from '../../text/paragraph.js';
import { dim, DIM, strong, tint, type Row } from '../../text/row.js';
import { CastleGrid } from './CastleGrid.js';
import { factRows } from './factRows.js';
import { RoadTeam } from './RoadTeam.js';

/** The heights that a castle can be drawn at: with who could take each section, or with its captains alone. */
export const GRID_HEIGHTS = { full: 12, low: 9 };
const TEAM_HEIGHT = TEAM_SIZE + 2;
export const LEAST_OUTLOOK = TEAM_HEIGHT;

interface OutlookProps extends Area {
  table: Table<CampaignTypes>;
  /** The move under the cursor. */
  choice?: CampaignMove;
  /** Whether the log has a place of its own elsewhere. */
  hasOwnLog?: boolean;
}

/** `move` is what the castle is shown after, if that changes it. */
function castleRows(run: Run, area: Area, move?: string): Row[] {
  const castle = castleAhead(run);
  const rule = castle.rule ?? lordOf(castle);
  const warned = run.alarms > 0 && tint('theirs', `, ${counted(run.alarms, 'alarm')}`);
  const name = strong('text', castle.map.name);
  const heading = move
    ? fullestFit(
        area.width,
        [name, tint('accent', `, after ${move}`)],
        tint('accent', 'The castle, after that'),
      )
    : fullestFit(area.width, [name, dim(`, ${counted(castle.days, 'day')}`), warned], [name, warned], name);
  const about = rule
    ? factRows([effectFact(rule)], { ...area, height: area.height - 1 })
    : wrapped(`Held by ${castle.school}.`, area.width, DIM);
  return area.height < 1 ? [] : fullestRows(area.height, [heading, ...about], [heading]);
}

/** The foot of a screen on the road: the castle ahead and the team, as the move under the cursor would leave them. */
export function Outlook({ width, height, table, choice, hasOwnLog }: OutlookProps): ReactNode {
  const run = table.moment.state;
  const after =
    choice?.type === 'choose' && run.step.phase !== 'crossroads' ? run : afterRoadMove(run, choice);
  const hasCastle = run.leg < run.castles.length && height >= GRID_HEIGHTS.low;
  const gridWidth = MAP_SIDE * clamp(Math.floor((width - 27) / MAP_SIDE), 11, width >= 110 ? 20 : 15);
  const side = {
    width: width - gridWidth,
    height: hasCastle && height >= GRID_HEIGHTS.full ? TEAM_HEIGHT : height,
  };
  const text = { width: side.width - 1, height: height - side.height };

  const castle = hasCastle ? (
    <CastleGrid
      width={gridWidth}
      height={height}
      run={after}
      ninja={choice?.type === 'giveTile' ? choice.ninja : undefined}
      showsOdds={table.odds !== undefined}
    />
  ) : undefined;
  const left = (hasOwnLog && castle) || (
    <CombatLog {...table.feed} width={hasCastle ? gridWidth : side.width} height={height} title="Log">
      {castle}
    </CombatLog>
  );
  return (
    <Box>
      {left}
      <Box flexDirection="column">
        <RoadTeam {...side} width={hasCastle ? side.width : gridWidth} table={table} choice={choice} />
        {hasCastle && (
          <Rows
            width={side.width}
            rows={castleRows(
              after,
              text,
              choice && castleAhead(after) !== castleAhead(run) ? describeRoadMove(run, choice) : undefined,
            ).map((row) => [' ', row])}
          />
        )}
      </Box>
    </Box>
  );
}

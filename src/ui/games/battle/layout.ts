import { MAP_SIDE } from '../../../engine/games/battle/grid.js';
import { TEAM_SIZE, type Battle } from '../../../engine/games/battle/model.js';
import { hasEffects } from '../../../engine/games/battle/queries.js';
import { clamp } from '../../../engine/util/lists.js';
import type { Area } from '../../components/Panel.js';
import { ODDS_TABLE_HEIGHT } from './OddsTable.js';

export interface BoardLayout {
  cell: Area;
  team: Area;
  duel: Area;
  captionHeight: number;
  log: Area;
  /** Only in a large window. */
  oddsTable?: Area;
  /** In a low window, cells that hold a captain need the team's place, so the team and the log change sides. */
  isSwapped: boolean;
}

const LEAST_LOG = 7;
/** The rows of the middling figures and of the large ones, with the pane's borders. */
const STAGES = { middling: 8, large: 14 };

export function boardLayout(
  { width, height }: Area,
  battle: Battle,
  showArt: boolean,
  showsOdds: boolean,
): BoardLayout {
  const cellWidth = clamp(Math.floor(width / 6), 11, 44);
  const left = cellWidth * MAP_SIDE;
  const right = width - cellWidth * MAP_SIDE;
  const captionHeight = hasEffects(battle) ? (height >= 30 ? 6 : 5) : height >= 34 ? 3 : 2;

  if (height < 20 && battle.sections.some(({ captain }) => captain)) {
    const cell = { width: cellWidth, height: 4 };
    const team = { width: right, height: TEAM_SIZE + 2 };
    const duel = { width: right, height: height - team.height };
    return {
      cell,
      team,
      duel,
      captionHeight: 3,
      log: { width: left, height: height - cell.height * MAP_SIDE },
      isSwapped: true,
    };
  }

  const teamRows = height < 21 ? 8 : height >= 48 && cellWidth >= 31 ? 14 : 9;
  const cell = { width: cellWidth, height: Math.floor((height - teamRows) / MAP_SIDE) };
  const tableHeight = height >= 33 && right >= 55 && showsOdds ? ODDS_TABLE_HEIGHT : 0;
  const room = height - tableHeight;
  const wanted = Math.max(
    Math.floor(height / 2),
    captionHeight + (height >= 33 ? STAGES.large : STAGES.middling),
  );
  const pictured = Math.min(wanted, room - LEAST_LOG);
  const duel = { width: right, height: showArt ? pictured : captionHeight + 3 };
  return {
    cell,
    team: { width: left, height: height - cell.height * MAP_SIDE },
    duel,
    captionHeight,
    oddsTable: tableHeight > 0 ? { width: right, height: tableHeight } : undefined,
    log: { width: right, height: room - duel.height },
    isSwapped: false,
  };
}

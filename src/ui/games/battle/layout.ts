import { MAP_SIDE } from '../../../engine/games/battle/grid.js';
import { TEAM_SIZE, type Battle } from '../../../engine/games/battle/model.js';
import { hasEffects, hasRule } from '../../../engine/games/battle/queries.js';
import { clamp } from '../../../engine/util/lists.js';
import type { Area } from '../../components/Panel.js';
import { noteHeightFor } from '../../components/SenseiNote.js';
import { ODDS_TABLE_HEIGHT } from './OddsTable.js';

export interface BoardLayout {
  cell: Area;
  team: Area;
  duel: Area;
  captionHeight: number;
  /** For Sensei's words. */
  note: Area;
  log: Area;
  /** Only in a large window. */
  oddsTable?: Area;
  /** In a low window, cells that hold a captain need the team's place, so the team and the log change sides. */
  isSwapped: boolean;
}

/** The log's rows, as a rule and while Sensei speaks, and the least that a duel can be followed in. */
const LEAST = { log: 7, crowdedLog: 4, duel: 6 };

/** The rows of the middling figures and of the large ones, with the pane's borders. */
const STAGES = { middling: 8, large: 14 };

/** A cell this wide has a place for each of six ninjas. It is had if it leaves enough beside the grid. */
const CAPTAINS_CELL = 15;
const BESIDE_GRID = 33;

export function cellWidthFor(width: number, battle: Battle): number {
  const wanted = hasRule(battle, 'freeOrder') ? Math.min(CAPTAINS_CELL, (width - BESIDE_GRID) / MAP_SIDE) : 0;
  return clamp(Math.floor(Math.max(width / 6, wanted)), 11, 44);
}

interface Contents {
  showArt: boolean;
  showsOdds: boolean;
  note?: string;
}

export function boardLayout(
  { width, height }: Area,
  battle: Battle,
  { showArt, showsOdds, note }: Contents,
): BoardLayout {
  const cellWidth = cellWidthFor(width, battle);
  const left = cellWidth * MAP_SIDE;
  const right = width - left;
  const hasCaptains = hasRule(battle, 'freeOrder');
  if (height < 20 && hasCaptains) {
    const cell = { width: cellWidth, height: 4 };
    const team = { width: right, height: TEAM_SIZE + 2 };
    const duel = { width: right, height: height - team.height };
    const log = { width: left, height: height - cell.height * MAP_SIDE };
    return { cell, team, duel, captionHeight: 3, note: duel, log, isSwapped: true };
  }

  const captionHeight = hasEffects(battle) ? (right >= 55 ? 6 : 8) : hasCaptains || height >= 34 ? 3 : 2;
  const teamRows = height < 21 ? 8 : height >= 48 && cellWidth >= 31 ? 14 : 9;
  const cell = { width: cellWidth, height: Math.floor((height - teamRows) / MAP_SIDE) };
  const tableHeight = height >= 33 && right >= 55 && showsOdds ? ODDS_TABLE_HEIGHT : 0;
  const noteHeight = Math.min(
    noteHeightFor(note, right),
    height - tableHeight - LEAST.duel - LEAST.crowdedLog,
  );
  const room = height - tableHeight - noteHeight;
  const wanted = showArt
    ? Math.max(Math.floor(height / 2), captionHeight + (height >= 33 ? STAGES.large : STAGES.middling))
    : captionHeight + 4;
  const duel = { width: right, height: Math.min(wanted, room - (note ? LEAST.crowdedLog : LEAST.log)) };
  return {
    cell,
    team: { width: left, height: height - cell.height * MAP_SIDE },
    duel,
    captionHeight: captionHeight,
    note: { width: right, height: noteHeight },
    oddsTable: tableHeight > 0 ? { width: right, height: tableHeight } : undefined,
    log: { width: right, height: room - duel.height },
    isSwapped: false,
  };
}

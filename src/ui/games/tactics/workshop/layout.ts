import { MAP_SIDE } from '#engine/games/battle/grid.js';
import { TEAM_SIZE, type Battle } from '#engine/games/battle/model.js';
import { cellWidthFor } from '#ui/games/battle/layout.js';
import { isLow, isTall, type Area } from '#ui/windowSizes.js';

interface EditorLayout {
  cell: Area;
  team: Area;
  /** The width of the right column, whose parts have these heights. */
  right: number;
  sceneHeight: number;
  formHeight: number;
  verdictHeight: number;
  tableHeight: number;
}

/** From this width the table of chances has room beside a grid that takes three fifths of the window. */
const ROOMY = { from: 110, cellShare: 1 / 5, widestCell: 40 };
/** A low window drops the team's headings, and the rule across the form. */
const HEIGHTS = {
  usual: { team: TEAM_SIZE + 3, form: 12 },
  low: { team: TEAM_SIZE + 2, form: 11 },
};
/** The table of chances has two rows of headings and two borders. */
const TABLE_FRAME = 4;
const VERDICT_HEIGHT = 6;
const LEAST_SCENE = 5;

export function editorLayout(body: Area, battle: Battle, showArt: boolean): EditorLayout {
  const { width, height } = body;
  const heights = isLow(body) ? HEIGHTS.low : HEIGHTS.usual;
  const cell = {
    width:
      width >= ROOMY.from
        ? Math.min(ROOMY.widestCell, Math.floor(width * ROOMY.cellShare))
        : cellWidthFor(width, battle),
    height: Math.floor((height - heights.team) / MAP_SIDE),
  };
  const team = { width: cell.width * MAP_SIDE, height: height - cell.height * MAP_SIDE };
  const tableHeight = isTall(body) ? battle.team.length + TABLE_FRAME : 0;
  const spare = height - heights.form - tableHeight;
  const sceneHeight = showArt && spare - VERDICT_HEIGHT >= LEAST_SCENE ? spare - VERDICT_HEIGHT : 0;
  return {
    cell,
    team,
    right: width - team.width,
    sceneHeight,
    formHeight: heights.form,
    verdictHeight: spare - sceneHeight,
    tableHeight,
  };
}

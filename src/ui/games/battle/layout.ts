import { MAP_SIDE } from '#engine/games/battle/grid.js';
import { TEAM_SIZE, type Battle } from '#engine/games/battle/model.js';
import { hasEffects, hasRule, isUntouched } from '#engine/games/battle/queries.js';
import { clamp } from '#engine/util/lists.js';
import { USUAL_HEIGHT, type Area } from '#ui/windowSizes.js';

export interface BoardLayout {
  cell: Area;
  team: Area;
  duel: Area;
  /** The duel pane's rows that are kept for words. */
  captionHeight: number;
  /** For Sensei's words, or new ones. */
  note: Area;
  log: Area;
  /** In a low window, the cells need the team's place, so the team and the log change sides. */
  isSwapped: boolean;
}

const BORDERS = 2;
/** The rows that each size of figure needs on the duel's stage. */
const STAGE = { small: 4, middling: 6, large: 12 };

interface SizeClass {
  /** It is used for a body of at least this many rows. */
  from: number;
  teamHeight: number;
  stage: number;
  /** The rows for telling the effects on a fight, and what it would change. */
  effects: number;
}

/** The largest first. Whatever one leaves over goes to the log. */
const SIZE_CLASSES: Record<'huge' | 'large' | 'usual', SizeClass> = {
  huge: { from: 48, teamHeight: 14, stage: STAGE.large + 4, effects: 7 },
  large: { from: 33, teamHeight: 9, stage: STAGE.large, effects: 7 },
  usual: { from: USUAL_HEIGHT, teamHeight: 9, stage: STAGE.middling, effects: 5 },
};

/** The rows of words under the stage. */
const CAPTION = { quest: 2, captains: 3 };

/** A cell this wide has room for a role, and for two names. It is had if it leaves enough beside the grid. */
const CAPTAINS_CELL = 15;
const BESIDE_GRID = 33;
const CELL_WIDTHS = [11, 44] as const;
const LOW_CELL_HEIGHT = 4;
/** The least of the log that stays while there is a note above it. */
const CROWDED_LOG = 4;

export function cellWidthFor(width: number, battle: Battle): number {
  const wanted = hasRule(battle, 'freeOrder') ? Math.min(CAPTAINS_CELL, (width - BESIDE_GRID) / MAP_SIDE) : 0;
  return clamp(Math.floor(Math.max(width / 6, wanted)), ...CELL_WIDTHS);
}

function captionHeightFor(battle: Battle, size: SizeClass): number {
  if (hasEffects(battle)) return size.effects;
  return hasRule(battle, 'freeOrder') ? CAPTION.captains : CAPTION.quest;
}

function lowLayout({ width, height }: Area, cellWidth: number): BoardLayout {
  const left = cellWidth * MAP_SIDE;
  const team = { width: width - left, height: TEAM_SIZE + BORDERS };
  const duel = { width: team.width, height: height - team.height };
  const log = { width: left, height: height - LOW_CELL_HEIGHT * MAP_SIDE };
  return {
    cell: { width: cellWidth, height: LOW_CELL_HEIGHT },
    team,
    duel,
    captionHeight: 3,
    note: duel,
    log,
    isSwapped: true,
  };
}

/** `noteHeight` is what a note would like. It is taken from the log first, and then from the stage. */
export function boardLayout(
  { width, height }: Area,
  battle: Battle,
  showArt: boolean = false,
  noteHeight: number = 0,
): BoardLayout {
  const cellWidth = cellWidthFor(width, battle);
  const size = Object.values(SIZE_CLASSES).find(({ from }) => height >= from);
  if (!size) return lowLayout({ width, height }, cellWidth);

  const left = cellWidth * MAP_SIDE;
  const right = width - left;
  const cell = { width: cellWidth, height: Math.floor((height - size.teamHeight) / MAP_SIDE) };
  const captionHeight = captionHeightFor(battle, size);
  // With no pictures, the stage still has a die to show.
  const stage = showArt ? size.stage : STAGE.small;
  const leastLog = isUntouched(battle) ? CROWDED_LOG - 1 : CROWDED_LOG;
  const note = Math.min(noteHeight, height - captionHeight - BORDERS - leastLog);
  const duel = Math.min(stage + captionHeight + BORDERS, height - note - leastLog);
  return {
    cell,
    team: { width: left, height: height - cell.height * MAP_SIDE },
    duel: { width: right, height: duel },
    captionHeight: clamp(duel - BORDERS - stage, CAPTION.quest, captionHeight),
    note: { width: right, height: note },
    log: { width: right, height: height - note - duel },
    isSwapped: false,
  };
}

import { MAP_SIDE } from '#engine/games/battle/grid.js';
import { TEAM_SIZE, type Battle } from '#engine/games/battle/model.js';
import { hasRule } from '#engine/games/battle/queries.js';
import { clamp } from '#engine/util/lists.js';
import { isLow, type Area } from '#ui/windowSizes.js';

/** The sizes on a battle's board that flexbox cannot choose, because pictures are drawn to them. */
export interface BoardLayout {
  cell: Area;
  /** The width of the panes beside the grid. */
  side: number;
  /** In a large window the team stands under the grid, with every chance, and the preview has a picture too. */
  isLarge: boolean;
  /** The rows of the duel's picture. */
  stage: number;
}

export const TEAM_HEIGHT = TEAM_SIZE + 2;

/** The panes beside the grid take this share of the width, within these bounds. */
const SIDE = { share: 0.4, least: 27, most: 68 };
/** Captains, with their roles and the arts against them, need more words than Ninja Quest does. */
const SIDE_FOR_CAPTAINS = 35;
const SIDE_FOR_LARGEST_FIGURES = 54;
const NARROWEST_GRID = 33;

export function boardLayout(body: Area, battle: Battle): BoardLayout {
  const { width, height } = body;
  const isLarge = width >= 110 && height >= 33;
  const least = hasRule(battle, 'freeOrder')
    ? Math.min(SIDE_FOR_CAPTAINS, width - NARROWEST_GRID)
    : SIDE.least;
  const cell = {
    width: Math.floor((width - clamp(Math.round(width * SIDE.share), least, SIDE.most)) / MAP_SIDE),
    height: Math.floor((isLarge ? height - TEAM_HEIGHT - 1 : height) / MAP_SIDE),
  };
  const side = width - cell.width * MAP_SIDE;
  const usualStage = isLow(body) ? 4 : 6;
  const largeStage = side >= SIDE_FOR_LARGEST_FIGURES ? 12 : 8;
  return { cell, side, isLarge, stage: isLarge ? largeStage : usualStage };
}

/** A narrow pane needs every column for its words. */
export function paddingIn(width: number): number {
  return width > SIDE.least + 2 ? 1 : 0;
}

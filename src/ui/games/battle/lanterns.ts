import type { Battle } from '#engine/games/battle/model.js';
import { hidesChance } from '#engine/games/battle/queries.js';
import { measureOf } from '#narration/games/battle/measure.js';
import type { GameScreen } from '#ui/gameScreen/view.js';
import { column, dim, DIM, strong, type Row } from '#ui/rows/row.js';
import { oddsRow } from '#ui/rows/RowFrame.js';
import type { Glyphs } from '#ui/theme/glyphs.js';

/** A mark for each lantern: those that are lit, and then those that are out. */
export function lanternsRow(lit: number, all: number, glyphs: Glyphs): Row {
  return [strong('accent', glyphs.lit.repeat(lit)), dim(glyphs.unlit.repeat(Math.max(0, all - lit)))];
}

const PAR_WIDTH = 9;

/** It keeps one width while Sensei thinks, so that nothing beside it jumps. */
export function parStatus(figure?: string): Row {
  return figure ? column(`par ${figure}`, PAR_WIDTH, { bold: true }) : column('thinking', PAR_WIDTH, DIM);
}

/** The end of a battle's header: the lanterns that are lit, and the outlook. */
export function outlookStatus(
  screen: Pick<GameScreen, 'odds' | 'mode'>,
  battle: Battle,
  glyphs: Glyphs,
  chanceLabel: string,
): [lanterns: Row, outlook: Row] {
  const { stakes } = battle;
  if (!stakes) return [false, oddsRow(screen, chanceLabel)];

  const share = screen.odds?.advice?.chance;
  return [
    lanternsRow(stakes.lanterns, stakes.lanterns, glyphs),
    screen.odds &&
      !hidesChance(battle) &&
      parStatus(typeof share === 'number' ? measureOf(battle).figure(share) : undefined),
  ];
}

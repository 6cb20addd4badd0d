import type { Battle } from '../../../engine/games/battle/model.js';
import { hidesChance, movesLeft, unclaimedSections } from '../../../engine/games/battle/queries.js';
import { clamp } from '../../../engine/util/lists.js';
import { measureOf } from '../../../narration/games/battle/measure.js';
import { oddsStatus } from '../../table/GameFrame.js';
import type { Table } from '../../table/view.js';
import { column, DIM, strong, tint, type Row } from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';

/** A mark for each lantern: those that are lit, and then those that are out. */
export function lanternsRow(lit: number, all: number, glyphs: Glyphs): Row {
  return [
    strong('accent', glyphs.lit.repeat(lit)),
    tint('theirs', glyphs.unlit.repeat(Math.max(0, all - lit))),
  ];
}

const PAR_WIDTH = 9;

/** It keeps one width while Sensei thinks, so that nothing beside it jumps. */
export function parStatus(figure?: string): Row {
  return figure ? column(`par ${figure}`, PAR_WIDTH, { bold: true }) : column('thinking', PAR_WIDTH, DIM);
}

/** The end of a battle's header: its lanterns, less those that too few moves are left to save, and the outlook. */
export function outlookStatus(
  table: Pick<Table, 'odds' | 'mode'>,
  battle: Battle,
  glyphs: Glyphs,
  chanceLabel: string,
): [lanterns: Row, outlook: Row] {
  const { stakes } = battle;
  if (!stakes) return [false, oddsStatus(table, chanceLabel)];
  const doomed = clamp(unclaimedSections(battle).length - movesLeft(battle), 0, stakes.lanterns);
  const share = table.odds?.advice?.chance;
  return [
    lanternsRow(stakes.lanterns - doomed, stakes.lanterns, glyphs),
    table.odds &&
      !hidesChance(battle) &&
      parStatus(typeof share === 'number' ? measureOf(battle).figure(share) : undefined),
  ];
}

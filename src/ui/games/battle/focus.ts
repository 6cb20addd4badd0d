import { sectionName } from '#engine/games/battle/grid.js';
import type { Battle, Send, Visit } from '#engine/games/battle/model.js';
import type { BattleTypes } from '#engine/games/battle/types.js';
import { MORNING } from '#narration/games/battle/events.js';
import { ninjaName } from '#narration/games/battle/names.js';
import type { Motion } from '#ui/hooks/gameState/playhead.js';

/** What the board is about: the move under the cursor, or the one being shown. */
export interface Focus {
  section?: number;
  ninja?: number;
  showsOdds: boolean;
}

export type BattleMotion = Motion<BattleTypes>;

/** The event that ends a visit is still being shown when the state has moved on. */
export function visitOnShow(battle: Battle, motion?: BattleMotion): Visit | undefined {
  return battle.visit ?? motion?.before.visit;
}

/** The cursor has the focus, except while a move is being shown. */
export function focusOf(battle: Battle, motion: BattleMotion | undefined, cursor: Focus): Focus {
  const visit = visitOnShow(battle, motion);
  return visit ? { ...cursor, section: visit.section, ninja: visit.ninja } : cursor;
}

export function moveInFocus({ ninja, section }: Focus): Send | undefined {
  return ninja === undefined || section === undefined ? undefined : { type: 'send', ninja, section };
}

/** What stands in place of the question while a move is being shown. */
export function doingsOf(battle: Battle, motion?: BattleMotion): string {
  const visit = visitOnShow(battle, motion);
  return visit ? `${ninjaName(battle, visit.ninja)} goes to section ${sectionName(visit.section)}.` : MORNING;
}

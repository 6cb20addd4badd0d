import { SECTION_COUNT, type Battle } from '../../../engine/games/battle/model.js';
import { movesLeft, unclaimedSections } from '../../../engine/games/battle/queries.js';
import { counted } from '../../../narration/words.js';
import { tint, type Row } from '../../text/row.js';

export function progressOf(battle: Battle): Row[] {
  return [
    `Day ${battle.day}`,
    `${SECTION_COUNT - unclaimedSections(battle).length}/${SECTION_COUNT} claimed`,
  ];
}

/** Where there is a last day, the time that is left matters more than the progress. */
export function statusOf(battle: Battle): Row[] {
  if (battle.days === undefined) return progressOf(battle);
  const moves = movesLeft(battle);
  return [
    `Day ${battle.day}/${battle.days}`,
    tint(moves > unclaimedSections(battle).length ? 'text' : 'theirs', `${counted(moves, 'move')} left`),
  ];
}

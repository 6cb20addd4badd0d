import { MAP_SIDE } from '../../../engine/games/battle/grid.js';
import type { Battle } from '../../../engine/games/battle/model.js';
import type { BattleReview } from '../../../engine/games/battle/review.js';
import { chunk } from '../../../engine/util/lists.js';
import type { SavedGame } from '../../../saves/format.js';
import { points } from '../../words.js';

const MARKS = {
  emoji: { claimed: '🟩', held: '🟥' },
  ascii: { claimed: 'C', held: '-' },
};

/** To paste to friends. It shows what was claimed, and nothing of the map, the team or the moves. */
export function dailyResult(
  save: SavedGame,
  battle: Battle,
  review: BattleReview,
  style: keyof typeof MARKS,
): string[] {
  const marks = battle.sections.map((section) => MARKS[style][section.playerOwns ? 'claimed' : 'held']);
  const claimed = battle.sections.filter((section) => section.playerOwns).length;
  return [
    `ninja-tui daily ${save.daily}: ${battle.result}, ${claimed} of ${marks.length}${save.practice ? ' (practice)' : ''}`,
    ...chunk(marks, MAP_SIDE).map((row) => row.join('')),
    `Skill ${points(review.skill)}, luck ${points(review.luck)}, hints ${save.hints}`,
  ];
}

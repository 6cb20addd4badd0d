import { MAP_SIDE } from '#engine/games/battle/grid.js';
import { tactics, type TacticsTypes } from '#engine/games/tactics/tactics.js';
import { positionsOf } from '#engine/history.js';
import { chunk } from '#engine/util/lists.js';
import type { DailyNarrator } from '#narration/narrator.js';
import { capitalized, percent, points } from '#narration/words.js';
import type { SavedGame } from '#saves/format.js';

const MARKS = {
  emoji: { claimed: '🟩', held: '🟥' },
  ascii: { claimed: 'C', held: '-' },
};

/** To paste to friends. It shows what was claimed, and nothing of the map, the team or the moves. */
function result(
  save: SavedGame<TacticsTypes>,
  review: TacticsTypes['review'],
  style: keyof typeof MARKS,
): string[] {
  if (review.start === null) return [];
  const [battle] = positionsOf(tactics, save).slice(-1);
  const marks = battle.sections.map((section) => MARKS[style][section.playerOwns ? 'claimed' : 'held']);
  const claimed = battle.sections.filter((section) => section.playerOwns).length;
  return [
    `ninja-tui daily ${save.daily}: ${battle.result}, ${claimed} of ${marks.length}${save.practice ? ' (practice)' : ''}`,
    ...chunk(marks, MAP_SIDE).map((row) => row.join('')),
    `Skill ${points(review.skill)}, luck ${points(review.luck)}, hints ${save.hints}`,
    `${capitalized(save.setup.belt ?? 'white')} belt, accuracy ${percent(review.accuracy)}`,
  ];
}

export const tacticsDaily: DailyNarrator<TacticsTypes> = { result };

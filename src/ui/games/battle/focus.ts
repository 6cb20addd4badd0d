import { sectionName } from '#engine/games/battle/grid.js';
import type { Battle, Send } from '#engine/games/battle/model.js';
import { claimChance } from '#engine/games/battle/sensei/fight.js';
import { chanceWord, SHUT } from '#narration/games/battle/preview.js';
import { dim, tint, type Span } from '#ui/rows/row.js';
import { toneOfChance } from '#ui/theme/tones.js';

/** What the board is about: the move under the cursor, or the one being shown. */
export interface Focus {
  section: number;
  ninja?: number;
  showsOdds: boolean;
}

export function chanceSpan(battle: Battle, move: Omit<Send, 'type'>): Span {
  const word = chanceWord(battle, move);
  return word === SHUT ? dim(word) : tint(toneOfChance(claimChance(battle, move)), word);
}

export function moveInFocus({ ninja, section }: Partial<Focus>): Send | undefined {
  return ninja === undefined || section === undefined ? undefined : { type: 'send', ninja, section };
}

/** The heading of the team's chances. */
export function chanceTitle({ section, showsOdds }: Focus): string {
  return showsOdds ? `Chance at ${sectionName(section)}` : '';
}

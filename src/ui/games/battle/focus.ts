import { EFFECTS, roleOf } from '../../../engine/games/battle/effects/list.js';
import type { Role } from '../../../engine/games/battle/effects/roles.js';
import { placeOf, SECTIONS } from '../../../engine/games/battle/grid.js';
import type { Battle, Send } from '../../../engine/games/battle/model.js';
import { claimChance } from '../../../engine/games/battle/sensei/fight.js';
import { influencing, termsOf } from '../../../engine/games/battle/terms.js';
import { sum } from '../../../engine/util/lists.js';
import { percent, signed } from '../../../narration/words.js';
import { dim, tint, toneOfChance, type Span } from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';
import type { Tone } from '../../theme/palettes.js';

/** What the board is about: the move under the cursor, or the one being shown. */
export interface Focus {
  section: number;
  ninja?: number;
  showsOdds: boolean;
}

export function chanceSpan(battle: Battle, move: Omit<Send, 'type'>): Span {
  if (termsOf(battle, move).changes.shut > 0) return dim('shut');
  const chance = claimChance(battle, move);
  return tint(toneOfChance(chance), percent(chance));
}

/** A tie between a section and the one in focus: `+2 →` for a flank, say, or `← -5` for an archer's neighbour. */
export interface Link {
  text: string;
  tone: Tone;
}

function arrowFrom(from: number, to: number, glyphs: Glyphs): string {
  const [row, column] = placeOf(from);
  const [toRow, toColumn] = placeOf(to);
  if (row === toRow) return column < toColumn ? glyphs.right : glyphs.left;
  return column !== toColumn ? '' : row < toRow ? glyphs.down : glyphs.up;
}

/** What a role does to a section, in a figure. Its words are beside the question. */
function roleMark(role: Role): string {
  const { arrows, captainPerformance, captainAbility } = EFFECTS[role].gives ?? {};
  const change = arrows ? -arrows : (captainPerformance ?? captainAbility);
  return change ? signed(change) : '';
}

/** By section: which of them flank the one in focus, and which its captain's role reaches. */
export function linksOf(
  battle: Battle,
  section: number,
  ninja: number | undefined,
  glyphs: Glyphs,
): Partial<Record<number, Link>> {
  const { playerOwns, captain } = battle.sections[section];
  if (playerOwns) return {};
  const links: Partial<Record<number, Link>> = {};
  const flanks = ninja === undefined ? [] : influencing(termsOf(battle, { ninja, section }), 'performance');
  for (const held of SECTIONS.filter((other) => battle.sections[other].playerOwns)) {
    const gain = sum(
      flanks.map(({ from, gives }) => (from.includes(held) ? (gives.performance ?? 0) / from.length : 0)),
    );
    if (gain > 0)
      links[held] = { text: `${signed(gain)} ${arrowFrom(held, section, glyphs)}`.trim(), tone: 'ours' };
  }
  const role = captain?.role;
  for (const reached of role ? roleOf(role).reach(section) : []) {
    const text = `${arrowFrom(section, reached, glyphs)}${role && roleMark(role)}`;
    if (reached !== section && !battle.sections[reached].playerOwns)
      links[reached] = { text, tone: 'theirs' };
  }
  return links;
}

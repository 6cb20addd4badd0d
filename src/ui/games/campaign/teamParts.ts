import { isStanding } from '#engine/games/battle/fighter.js';
import type { Ninja } from '#engine/games/battle/model.js';
import { artsOf, effectGist } from '#narration/games/battle/names.js';
import { counted } from '#narration/words.js';
import { fullestFit } from '#ui/rows/layOut.js';
import { bar, DIM, rightColumn, SELECTED, tint, type Row, type Span } from '#ui/rows/row.js';
import type { Glyphs } from '#ui/theme/glyphs.js';
import type { Tone } from '#ui/theme/palettes.js';
import type { Look } from '#ui/theme/theme.js';
import type { Area } from '#ui/windowSizes.js';

export interface TeamMember {
  ninja: Ninja;
  /** Its ability when unhurt. */
  fullAbility: number;
  isAvailable: boolean;

  /** The last column: a chance, or why it cannot be chosen. */
  status?: Row;
  /** At a hosted table, who sends it. */
  owner?: Span;
}

export interface TeamProps extends Area {
  members: TeamMember[];
  chosen?: number;
  statusTitle?: string;

  onPick?(id: number): void;
}

const MIN_BAR_SCALE = 30;
export function nameLook({ ninja, isAvailable }: TeamMember, chosen?: number): Look {
  if (ninja.id === chosen) return SELECTED;
  return isAvailable ? {} : DIM;
}

export function scoreBars(
  members: TeamMember[],
  { ninja, fullAbility }: TeamMember,
  width: number,
  glyphs: Glyphs,
): [Row, Row] {
  const scale = Math.max(MIN_BAR_SCALE, ...members.map((member) => member.fullAbility));
  const score = (value: number, digits: number, tone: Tone): Row => [
    rightColumn(Math.max(0, value), digits + 1, isStanding(ninja) ? {} : DIM),

    width > 0 && [' ', bar(isStanding(ninja) ? value : 0, scale, width, tone, glyphs)],
  ];
  return [
    score(ninja.performance, 2, 'accent'),
    score(ninja.ability, 3, ninja.ability < fullAbility ? 'theirs' : 'ours'),
  ];
}

/** Her arts: with what they do, by name, or by number, as room allows. */
export function artsRow(ninja: Ninja, width: number): Row {
  const { arts = [] } = ninja;
  const spellings = [
    arts.map(effectGist).join('; '),
    artsOf(ninja).join(', '),
    artsOf(ninja).join(' '),
    counted(arts.length, 'art'),
    '',
  ];
  return fullestFit(width, ...spellings.map((text) => tint(isStanding(ninja) ? 'ours' : 'dim', text)));
}

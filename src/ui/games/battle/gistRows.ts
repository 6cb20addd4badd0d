import { EFFECTS, isTheirs, type EffectName } from '../../../engine/games/battle/effects/list.js';
import { wrap } from '../../../terminal/width.js';
import { strong, type Row } from '../../text/row.js';

/** An effect in a few words, with only its name in colour. */
export function gistRows(effect: EffectName, width: number): Row[] {
  const { label, gist } = EFFECTS[effect];
  const [first, ...rest] = wrap(`${label}: ${gist}`, width);
  return [[strong(isTheirs(effect) ? 'theirs' : 'ours', label), first.slice(label.length)], ...rest];
}

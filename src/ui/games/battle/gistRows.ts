import { isTheirs, type EffectName } from '../../../engine/games/battle/effects/list.js';
import { effectGist, effectLabel } from '../../../narration/games/battle/names.js';
import { wrapped } from '../../text/paragraph.js';
import { spansOf, strong, type Row } from '../../text/row.js';

/** An effect in a few words, with only its name in colour. */
export function gistRows(effect: EffectName, width: number): Row[] {
  const [first, ...rest] = wrapped(effectGist(effect), width);
  const [{ text }] = spansOf(first);
  const label = text.slice(0, effectLabel(effect).length);
  return [[strong(isTheirs(effect) ? 'theirs' : 'ours', label), text.slice(label.length)], ...rest];
}

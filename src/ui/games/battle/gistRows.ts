import { isTheirs, type EffectName } from '../../../engine/games/battle/effects/list.js';
import { effectGist } from '../../../narration/games/battle/names.js';
import { wrapped } from '../../text/paragraph.js';
import { spansOf, strong, type Row } from '../../text/row.js';
import type { Tone } from '../../theme/palettes.js';

/** "Name: what it does", with only the name in colour. */
export function leadingName(words: string, tone: Tone, width: number): Row[] {
  const [first, ...rest] = wrapped(words, width);
  const [{ text }] = spansOf(first);
  const [name] = text.split(':');
  return [[strong(tone, name), text.slice(name.length)], ...rest];
}

/** An effect in a few words. */
export function gistRows(effect: EffectName, width: number): Row[] {
  return leadingName(effectGist(effect), isTheirs(effect) ? 'theirs' : 'ours', width);
}

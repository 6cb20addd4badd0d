import { isTheirs, type EffectName } from '#engine/games/battle/effects/list.js';
import { effectGist } from '#narration/games/battle/names.js';
import { leadingName } from '#ui/rows/paragraph.js';
import type { Row } from '#ui/rows/row.js';

/** An effect in a few words. */
export function gistRows(effect: EffectName, width: number): Row[] {
  return leadingName(effectGist(effect), isTheirs(effect) ? 'theirs' : 'ours', width);
}

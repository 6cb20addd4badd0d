import { EFFECTS } from '../../../engine/games/battle/effects/list.js';
import type { Run } from '../../../engine/games/campaign/model.js';
import { boonOf } from '../../../engine/games/campaign/rules/boons.js';
import type { Boon, Tile } from '../../../engine/games/campaign/setup.js';
import { ninjaName } from '../../../narration/games/battle/names.js';
import { signed } from '../../../narration/words.js';
import { fullestFit } from '../../text/layOut.js';
import { dim, strong, tint, toneOfChange, type Row } from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';
import type { Tone } from '../../theme/palettes.js';

const SCORE_WORDS = { performance: ['performance', 'perf', 'P'], ability: ['ability', 'abil', 'A'] };

function scoreSpellings({ performance, ability }: Pick<Boon, 'performance' | 'ability'>): string[] {
  const change = signed(performance ?? ability ?? 0);
  const [full, brief, letter] = SCORE_WORDS[performance === undefined ? 'ability' : 'performance'];
  return [`${change} ${full}`, `${change} ${brief}`, change + letter];
}

/** What a tile does to the team, for good. */
export function teamLabel(run: Run, tile: Tile, room: number): Row {
  if ('offers' in tile) return strong('accent', '?');
  const boon = boonOf(run, tile);
  const spelled = (tone: Tone, spellings: string[]): Row =>
    fullestFit(room, ...spellings.map((text) => tint(tone, text)));
  if (boon.art) return spelled('ours', [EFFECTS[boon.art].label, 'Art']);
  if (boon.toll) {
    const name = ninjaName(run, boon.toll.ninja);
    const costs = scoreSpellings(boon.toll);
    return spelled('theirs', [
      ...costs.map((cost) => `${name} ${cost}`),
      name + costs[2],
      `#${boon.toll.ninja} ${costs[2]}`,
      costs[2],
    ]);
  }
  const change = boon.performance ?? boon.ability;
  return change ? spelled(toneOfChange(change), scoreSpellings(boon)) : dim('safe');
}

/** What it does to the castle ahead, in the marks that the board has for captains and guards. */
export function castleLabel(tile: Tile, room: number, glyphs: Glyphs): Row {
  const { captains, guards } = 'boon' in tile ? tile.boon : { captains: 0, guards: 0 };
  const change = captains || guards;
  if (!change) return false;
  const [word, mark] = captains ? ['captains', glyphs.captain] : ['guards', glyphs.guard];
  const spellings = [`${word} ${signed(change)}`, `${mark} ${signed(change)}`, mark + signed(change)];
  return fullestFit(room, ...spellings.map((text) => tint(toneOfChange(-change), text)));
}

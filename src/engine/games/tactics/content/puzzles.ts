import { readdirSync } from 'node:fs';
import { parse } from 'node:path';
import { assetLines } from '#engine/content/assets.js';
import { assetPath } from '#engine/content/files.js';
import { tableOf } from '#engine/dealer.js';
import type { TacticsSetup } from '#engine/games/battle/model.js';
import { effectsOf } from '#engine/games/battle/queries.js';
import type { Puzzle } from '#engine/puzzle.js';
import { memoize } from '#engine/util/memoize.js';
import { startTactics } from '../stronghold.js';
import { loadCastle } from './castles.js';

function readPuzzles(): Puzzle<TacticsSetup>[] {
  const ideas = new Map(tableOf({ asset: assetLines }, 'ideas.txt').map(([id, idea]) => [id, idea]));
  return readdirSync(assetPath('puzzles'))
    .sort()
    .map((name, index) => {
      const file = assetPath('puzzles', name);
      const id = parse(name).name.replace(/^\d+-/, '');
      const setup = { team: [], ...loadCastle(file) };
      const effects = effectsOf(startTactics(setup));
      return {
        number: index + 1,
        id,
        file,
        setup,
        idea: ideas.get(id) ?? '',
        title: setup.map.name,
        about: setup.about ?? '',
        // Flanking is in all of them, so it is named only where it is alone.
        topic: effects.slice(effects.length > 1 ? 1 : 0).join(', '),
      };
    });
}

export const bundledPuzzles = memoize(1, () => '', readPuzzles);

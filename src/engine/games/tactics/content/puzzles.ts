import { readdirSync } from 'node:fs';
import { parse } from 'node:path';
import { assetLines } from '../../../content/assets.js';
import { assetPath } from '../../../content/files.js';
import { tableOf } from '../../../dealer.js';
import { memoize } from '../../../util/memoize.js';
import type { Blueprint } from '../../battle/model.js';
import { loadCastle } from './castles.js';

export interface Puzzle {
  number: number;
  /** The file's name without its number, so that a solved puzzle stays solved if the order changes. */
  id: string;
  file: string;
  castle: Blueprint;
  /** The first hint. */
  idea: string;
}

function readPuzzles(): Puzzle[] {
  const ideas = new Map(tableOf({ asset: assetLines }, 'ideas.txt').map(([id, idea]) => [id, idea]));
  return readdirSync(assetPath('puzzles'))
    .sort()
    .map((name, index) => {
      const file = assetPath('puzzles', name);
      const id = parse(name).name.replace(/^\d+-/, '');
      return { number: index + 1, id, file, castle: loadCastle(file), idea: ideas.get(id) ?? '' };
    });
}

export const bundledPuzzles = memoize(1, () => '', readPuzzles);

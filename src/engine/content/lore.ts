import type { Lore } from '../games/campaign/model.js';
import { MAX_TEXT_FILE, meaningfulLines } from './decode.js';
import { assetPath, ContentError, readFile } from './files.js';

/** The castles' names, schools and stories. */
export function loadLore(): Lore[] {
  return readFile(assetPath('castles.txt'), MAX_TEXT_FILE, (bytes) =>
    meaningfulLines(bytes).map(({ text, number }) => {
      const [space, name, school, story] = text.split('|').map((field) => field.trim());
      if (!story) throw new ContentError('a castle is "space | name | school | story"', number);
      return { space: Number(space), name, school, story };
    }),
  );
}

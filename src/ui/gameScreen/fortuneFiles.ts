import { loadFortuneFile } from '#engine/content/fortunes.js';
import type { Fortunes } from '#engine/luck/fortune.js';
import { capitalized } from '#narration/words.js';

export const FORTUNE_FILES = (['good', 'bad'] as const).map((kind) => ({
  label: `${capitalized(kind)} events`,
  read: (path: string): Partial<Fortunes> => ({ [kind]: loadFortuneFile(path) }),
}));

import { MAX_FORTUNES, type Fortunes } from '../luck/fortune.js';
import { MAX_TEXT_LENGTH } from '../util/schemas.js';
import { cleanText, isLongerThan } from '../util/text.js';
import { meaningfulLines } from './decode.js';
import { ContentError, MB, readFile } from './files.js';
import { resolveTypedPath } from './paths.js';

/** Room for the most and longest lines in any script, and two such files still fit in a save. */
const MAX_FILE = 4 * MB;

export function parseFortunes(bytes: Buffer): string[] {
  const lines = meaningfulLines(bytes);
  if (lines.length === 0) throw new ContentError('it holds no event; write one on each line');
  if (lines.length > MAX_FORTUNES) {
    const cause = `it holds ${lines.length} events, and the limit is ${MAX_FORTUNES}`;
    throw new ContentError(cause, lines[MAX_FORTUNES].number);
  }
  return lines.map(({ text, number }) => {
    if (isLongerThan(text, MAX_TEXT_LENGTH)) {
      throw new ContentError(`an event can have at most ${MAX_TEXT_LENGTH} characters`, number);
    }
    return cleanText(text);
  });
}

export function loadFortuneFile(path: string): string[] {
  return readFile(resolveTypedPath(path), MAX_FILE, parseFortunes);
}

export function loadFortunes({ good, bad }: { good?: string; bad?: string }): Partial<Fortunes> {
  const load = (path?: string): string[] | undefined => (path === undefined ? path : loadFortuneFile(path));
  return { good: load(good), bad: load(bad) };
}

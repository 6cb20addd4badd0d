import { MAX_EVENT_LINES, type EventLines } from '../fortune.js';
import { MAX_TEXT_LENGTH } from '../schemas.js';
import { cleanText, isLongerThan } from '../text.js';
import { MAX_TEXT_FILE, meaningfulLines } from './decode.js';
import { assetPath, ContentError, readFile, resolveTypedPath } from './files.js';

export function parseEvents(bytes: Buffer): string[] {
  const lines = meaningfulLines(bytes);
  if (lines.length === 0) throw new ContentError('it holds no event; write one on each line');
  if (lines.length > MAX_EVENT_LINES) {
    const cause = `it holds ${lines.length} events, and the limit is ${MAX_EVENT_LINES}`;
    throw new ContentError(cause, lines[MAX_EVENT_LINES].number);
  }
  return lines.map(({ text, number }) => {
    if (isLongerThan(text, MAX_TEXT_LENGTH)) {
      throw new ContentError(`an event can have at most ${MAX_TEXT_LENGTH} characters`, number);
    }
    return cleanText(text);
  });
}

export function loadEvents(path: string): string[] {
  return readFile(resolveTypedPath(path), MAX_TEXT_FILE, parseEvents);
}

/** The player's own files where given, and ours where not. */
export function loadEventLines(paths: { good?: string; bad?: string } = {}): EventLines {
  return {
    good: loadEvents(paths.good ?? assetPath('good.txt')),
    bad: loadEvents(paths.bad ?? assetPath('bad.txt')),
  };
}

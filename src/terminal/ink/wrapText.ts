import cliTruncate from 'cli-truncate';
import wrapAnsi from 'wrap-ansi';
import { memoize } from '#engine/util/memoize.js';

const POSITIONS: Partial<Record<string, 'start' | 'middle'>> = {
  'truncate-start': 'start',
  'truncate-middle': 'middle',
};

/** Stands in for Ink's own, and does the same. Ink's keeps every text it has ever wrapped, and so grows with each game. */
export default memoize(
  1024,
  (text: string, width: number, wrap: string) => `${wrap} ${width} ${text}`,
  (text, width, wrap): string => {
    if (wrap === 'wrap') return wrapAnsi(text, width, { trim: false, hard: true });
    return wrap.startsWith('truncate')
      ? cliTruncate(text, width, { position: POSITIONS[wrap] ?? 'end' })
      : text;
  },
);

import { BELTS, type Belt } from '../../engine/belts.js';
import type { Summary } from './summaries.js';

/** How high one clan has climbed without a hint, and its best score there. */
export interface Climb {
  clan: string;
  belt: Belt;
  dan: number;
  score: number;
}

export function bestClimbs(summaries: Summary[]): Climb[] {
  const wins = summaries.flatMap(({ climb, record }): Climb[] =>
    climb && record.outcome === 'won' && record.hints === 0 && !record.practice
      ? [{ clan: climb.by, belt: climb.belt, dan: climb.dan ?? 0, score: climb.score }]
      : [],
  );
  const best = wins.sort(
    (a, b) => BELTS.indexOf(b.belt) - BELTS.indexOf(a.belt) || b.dan - a.dan || b.score - a.score,
  );
  return best.filter(({ clan }, index) => best.findIndex((other) => other.clan === clan) === index);
}

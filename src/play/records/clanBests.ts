import { BELTS, type Belt } from '#engine/belts.js';
import type { Summary } from './summaries.js';

/** How high one clan has climbed alone, and its best score there. */
export interface ClanBest {
  clan: string;
  belt: Belt;
  dan: number;
  score: number;
}

export function clanBests(wonAlone: Summary[]): ClanBest[] {
  const wins = wonAlone.flatMap(({ climb }): ClanBest[] =>
    climb ? [{ clan: climb.by, belt: climb.belt, dan: climb.dan ?? 0, score: climb.score }] : [],
  );
  const best = wins.sort(
    (a, b) => BELTS.indexOf(b.belt) - BELTS.indexOf(a.belt) || b.dan - a.dan || b.score - a.score,
  );
  return best.filter(({ clan }, index) => best.findIndex((other) => other.clan === clan) === index);
}

import { SECTION_COUNT } from '#engine/games/battle/grid.js';
import { MAX_OPPONENTS } from '#engine/games/battle/model.js';
import { checkpoint } from '#engine/util/checkpoint.js';
import { range } from '#engine/util/lists.js';

/**
 * The opponents left in each section, smallest first. In Ninja Quest it makes no difference where a section
 * lies, so all maps with the same counts are one layout.
 */
export type Layout = number[];

export function layoutOf(counts: number[]): Layout {
  return counts.toSorted((a, b) => a - b);
}

// WEIGHTS[place][count] is the binomial C(count + place, place + 1), built by Pascal's rule.
const WEIGHTS = [range(MAX_OPPONENTS + 1)];
for (let place = 1; place < SECTION_COUNT; place++) {
  let total = 0;
  WEIGHTS.push(WEIGHTS[place - 1].map((weight) => (total += weight)));
}

/** A number that no other layout has, and that falls whenever an opponent does. */
export function rankOf(layout: Layout): number {
  let rank = 0;
  for (let place = 0; place < SECTION_COUNT; place++) rank += WEIGHTS[place][layout[place]];
  return rank;
}

/** The layout once the section at `place` is down to `count`. */
export function lowered(layout: Layout, place: number, count: number): Layout {
  const next = layout.slice();
  let to = place;
  for (; to > 0 && next[to - 1] > count; to--) next[to] = next[to - 1];
  next[to] = count;
  return next;
}

/** One place for each different fight that a layout offers. */
export function fightsIn(layout: Layout): number[] {
  return range(SECTION_COUNT).filter((place) => layout[place] > (layout[place - 1] ?? 0));
}

export interface Reachable {
  layout: Layout;
  rank: number;
  /** The most ninjas that can be standing when it is reached. */
  standing: number;
}

/**
 * Every layout that play can lead to, lowest rank first, or nothing if they make more than `budget` states.
 * Clearing a section costs no ninja, but leaving one half cleared costs one.
 */
export function reachableLayouts(
  start: Layout,
  ninjas: number,
  teamsOfAtMost: (standing: number) => number,
  budget: number,
): Reachable[] | undefined {
  const found = new Map<number, Reachable>();
  let states = 0;
  const add = (layout: Layout, standing: number, level: Layout[]): void => {
    const rank = rankOf(layout);
    if (found.has(rank)) return;
    checkpoint();
    found.set(rank, { layout, rank, standing });
    states += teamsOfAtMost(standing);
    level.push(layout);
  };

  let level: Layout[] = [];
  add(start, ninjas, level);
  for (let standing = ninjas; standing > 0; standing--) {
    for (const layout of level) {
      for (const place of fightsIn(layout)) add(lowered(layout, place, 0), standing, level);
      if (states > budget) return undefined;
    }
    const next: Layout[] = [];
    for (const layout of standing > 1 ? level : []) {
      for (const place of fightsIn(layout)) {
        for (let count = 1; count < layout[place]; count++)
          add(lowered(layout, place, count), standing - 1, next);
      }
      if (states > budget) return undefined;
    }
    level = next;
  }
  return [...found.values()].sort((a, b) => a.rank - b.rank);
}

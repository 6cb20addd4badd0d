import { SECTION_COUNT } from '#engine/games/battle/grid.js';
import type { Battle, Stakes } from '#engine/games/battle/model.js';
import { isForLanterns } from '#engine/games/battle/queries.js';
import { range } from '#engine/util/lists.js';

/** What each way of ending a battle is worth, from 0 to 1. It never rises with the sections left open. */
export interface Worth {
  byOpen: number[];
  /** A section without which an ending is worth nothing. */
  mustHold?: number;
}

const OPEN = range(SECTION_COUNT + 1);

export function winWorth({ stakes }: Pick<Battle, 'stakes'>): Worth {
  const mayBeOpen = stakes?.lord === undefined ? 0 : stakes.lanterns - 1;
  return { byOpen: OPEN.map((open) => Number(open <= mayBeOpen)), mustHold: stakes?.lord };
}

/** The share of the lanterns that stay lit. */
export function lanternWorth({ lanterns, lord }: Stakes): Worth {
  return { byOpen: OPEN.map((open) => Math.max(0, 1 - open / lanterns)), mustHold: lord };
}

/** What a battle is played for. */
export function worthOf({ stakes }: Pick<Battle, 'stakes'>): Worth {
  return stakes && isForLanterns({ stakes }) ? lanternWorth(stakes) : winWorth({ stakes });
}

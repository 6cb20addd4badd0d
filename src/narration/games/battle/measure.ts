import type { Battle } from '#engine/games/battle/model.js';
import { hidesChance, isForLanterns } from '#engine/games/battle/queries.js';
import { percent, points, withSign } from '#narration/words.js';

export function parFigure(par: number): string {
  return par > 0 && par < 0.005 ? '<0.01' : par.toFixed(2);
}

/** How a battle's values are spoken of: as chances to win, or in lanterns. */
export interface Measure {
  /** What `figure` gives. */
  name: string;
  figure(value: number, decimals?: number): string;
  /** With its sign. A loss is below zero. */
  change(by: number): string;
  unit: string;
  /** The least change that can be shown. */
  least: string;
}

const CHANCE: Measure = {
  name: 'win chance',
  figure: percent,
  change: points,
  unit: 'points',
  least: '0.1 points',
};

export function measureOf({ stakes }: Pick<Battle, 'stakes'>): Measure {
  if (!stakes || !isForLanterns({ stakes })) return CHANCE;
  return {
    name: 'cost',
    figure: (share) => parFigure(stakes.lanterns * (1 - share)),
    change: (by) => withSign(by * stakes.lanterns, 2),
    unit: 'lanterns',
    least: '0.01 lanterns',
  };
}

/** What best play makes of a position, where that may be told. */
export function outlookSentences(battle: Battle, chance?: number | null): string[] {
  if (typeof chance !== 'number' || hidesChance(battle)) return [];
  return [
    isForLanterns(battle)
      ? `Par is ${measureOf(battle).figure(chance)}.`
      : `Best play wins ${percent(chance)}.`,
  ];
}

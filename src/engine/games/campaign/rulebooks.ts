/** How one kind of road differs from another. Nothing else asks which kind a run is. */
export interface Rulebook {
  /** Whether a line of fortune may be told again while others are untold. */
  repeatsLines: boolean;
  /** Whether the player chooses a clan, and builds it up with arts, relics and recruits. */
  hasClans: boolean;
  /** Whether there are forks and crossroads, so that the road cannot be listed from end to end. */
  hasForks: boolean;
  /** Whether castles are fought with effects, so that it matters where a captain stands. */
  hasEffects: boolean;
  /** Whether it is played at several belts, so that a run has to say which. */
  hasBelts: boolean;
  /** Whether Sensei chooses for the whole run, and reviews those choices, or only for the castle ahead. */
  weighsWholeRun: boolean;
  /** Whether castles can be partly taken, at a cost in lanterns, or must be won outright, with retries. */
  hasLanterns: boolean;
  /** Whether the dice never match, prizes may be declined, and the run goes on by itself where there is no choice. */
  asksOnlyChoices: boolean;
  /** Whether a seed still deals it. */
  isDealt: boolean;
}

/** Saves name these, so a released one keeps its meaning. A rule that is to change becomes a property. */
export const RULEBOOKS = {
  short: {
    repeatsLines: true,
    hasClans: false,
    hasForks: false,
    hasEffects: false,
    hasBelts: false,
    weighsWholeRun: false,
    hasLanterns: false,
    asksOnlyChoices: false,
    isDealt: true,
  },
  long: {
    repeatsLines: false,
    hasClans: true,
    hasForks: true,
    hasEffects: true,
    hasBelts: true,
    weighsWholeRun: true,
    hasLanterns: false,
    asksOnlyChoices: false,
    isDealt: false,
  },
  lanterns: {
    repeatsLines: false,
    hasClans: true,
    hasForks: true,
    hasEffects: true,
    hasBelts: true,
    weighsWholeRun: true,
    hasLanterns: true,
    asksOnlyChoices: true,
    isDealt: true,
  },
} satisfies Record<string, Rulebook>;

export const RULEBOOK_NAMES = Object.keys(RULEBOOKS) as (keyof typeof RULEBOOKS)[];

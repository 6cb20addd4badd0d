import { isTie } from '#engine/advice.js';
import { maxBy } from '#engine/util/lists.js';

/** A visit that can be made now. */
export interface Option {
  ninja: number;
  section: number;
  claims: number;
}

/** A way of playing that never ends a day early. It returns the options that it picks among at random. */
export type Policy = (options: Option[]) => Option[];

/** The likeliest claim. */
export const greedy: Policy = (options) => {
  const top = Math.max(...options.map(({ claims }) => claims));
  return options.filter(({ claims }) => isTie(claims, top));
};

/** A hopeless fight spoils any plan. It counts as this, so that the rest of the plan still matters. */
const HOPELESS = 1e-6;

interface Plan {
  fights: Option[];
  product: number;
}

function isBetter(plan: Plan, other?: Plan): boolean {
  return !other || plan.product > other.product;
}

/**
 * Takes the chances as they stand, matches ninjas to sections for the highest product, and plays the likeliest
 * fight of that plan: a good white-belt player.
 */
export const planner: Policy = (options) => {
  // The best plan for each set of ninjas, over the sections so far.
  let plans = new Map<number, Plan>([[0, { fights: [], product: 1 }]]);
  for (const section of new Set(options.map((option) => option.section))) {
    const next = new Map(plans);
    for (const option of options.filter((other) => other.section === section)) {
      for (const [used, { fights, product }] of plans) {
        const bit = 1 << option.ninja;
        const plan = { fights, product: product * Math.max(option.claims, HOPELESS) };
        if ((used & bit) === 0 && isBetter(plan, next.get(used | bit)))
          next.set(used | bit, { ...plan, fights: [...fights, option] });
      }
    }
    plans = next;
  }
  return greedy(
    maxBy([...plans.values()], ({ fights, product }) => 1000 * fights.length + Math.log(product)).fights,
  );
};

import { tableOf, type Dealer } from '#engine/dealer.js';
import { oneOf } from './content.js';

/** The numbers that make one road harder than another. A dan adds to them, in the terms of `assets/road/dans.txt`. */
const USUAL = {
  lanterns: 5,
  alarm: 2,
  riderLead: 0,
  fewerPrizes: 2,
  /** What every cost to a named ninja is raised by. */
  toll: 0,
  /** Added to each castle, after its captains have been matched to the belt. */
  guards: 0,
  roles: 0,
  captainAbility: 0,
  lordAbility: 0,
};
export type Hardships = typeof USUAL;

export interface Dan {
  name: string;
  about: string;
  terms: string;
}

export function dansIn(dealer: Pick<Dealer, 'asset'>): Dan[] {
  return tableOf(dealer, 'road/dans.txt').map(([name, about, terms]) => ({ name, about, terms }));
}

export function hardshipsAt(dan: number, dealer: Dealer): Hardships {
  const hardships = { ...USUAL };
  for (const { terms } of dansIn(dealer).slice(0, dan)) {
    const [term, change] = terms.split(/\s+/);
    hardships[oneOf(Object.keys(USUAL) as (keyof Hardships)[], term)] += Number(change);
  }
  return hardships;
}

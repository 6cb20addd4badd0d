import { randomFor, type Random } from './luck/random.js';

/** A search among numbered candidates for a deal worth playing. */
export interface Search<Deal> {
  label: string;
  /** A count, never a time, so that every machine ends on the same deal. */
  tries: number;
  draw(random: Random): Deal;
  /** How far a candidate falls short. At 0 or less it is kept. */
  miss(deal: Deal): number;
}

/** All that a deal can draw on, which keeps dealing pure. */
export interface Dealer {
  /** The same label always gives the same stream. */
  random(label: string): Random;
  /** The lines of a text file in `assets/`. */
  asset(name: string): string[];
  /** The first candidate that is good enough, or else the one that came closest. */
  search<Deal>(search: Search<Deal>): Deal;
}

/** The rows of a table in `assets/`, whose fields have bars between them. */
export function tableOf(dealer: Pick<Dealer, 'asset'>, name: string): string[][] {
  return dealer.asset(name).map((line) => line.split('|').map((field) => field.trim()));
}

export function createDealer(seed: string, asset: Dealer['asset']): Dealer {
  return {
    random: (label) => randomFor(seed, label),
    asset,
    search<Deal>({ label, tries, draw, miss }: Search<Deal>) {
      const candidate = (number: number): { deal: Deal; miss: number } => {
        const deal = draw(randomFor(seed, `${label} ${number}`));
        return { deal, miss: miss(deal) };
      };
      let closest = candidate(1);
      for (let number = 2; number <= tries && closest.miss > 0; number++) {
        const next = candidate(number);
        if (next.miss < closest.miss) closest = next;
      }
      return closest.deal;
    },
  };
}

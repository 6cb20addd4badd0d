import type { Summary } from './summaries.js';

/**
 * The deals that this player has seen. It is read from the saved games, the deleted ones too, so a deal is known again
 * whether it comes by a seed, as a daily or in a challenge.
 */
export class SeenDeals {
  private readonly byDeal = new Map<string, Summary[]>();

  constructor(summaries: Summary[]) {
    for (const summary of summaries) {
      const { deal, record } = summary;
      if (deal === undefined || (record.moves === 0 && record.hints === 0)) continue;
      this.byDeal.set(deal, this.byDeal.get(deal) ?? []);
      this.byDeal.get(deal)?.push(summary);
    }
  }

  /** Whether a game took no hint, and no other game of its deal began before its last move. */
  isUnaided({ deal = '', startedAt, record }: Summary): boolean {
    // A copy of the same game began at the same moment, and spoils it only by a hint.
    const spoils = (other: Summary): boolean =>
      other.startedAt === startedAt
        ? other.record.hints > 0
        : Date.parse(other.startedAt) <= Date.parse(record.lastPlayedAt);
    return record.hints === 0 && !this.byDeal.get(deal)?.some(spoils);
  }
}

import { EFFECTS, type EffectName } from '#engine/games/battle/effects/list.js';
import { relicOf, type Relic } from '#engine/games/battle/effects/relics.js';
import { range } from '#engine/util/lists.js';
import type { Run } from '../model.js';
import { castleAhead, hasDice } from '../road.js';
import type { Boon, Castle, Offer } from '../setup.js';
import { sharedChanges, takersOf } from './boons.js';
import { changesAlarms } from './dice.js';

// Which offers are put to the player, and on what terms.

const WALK_ON: Offer = { label: 'Walk on', line: 'You cannot spare your last lantern.', boon: {} };

function canAfford(run: Run, { lanterns = 0 }: Boon): boolean {
  return lanterns >= 0 || run.lanterns + lanterns > 0;
}

/** No price is free: spaces that could not change the alarms are paid in the captains' performance. */
export function priced(run: Run, offer: Offer): Offer {
  const { rider, ...boon } = offer.boon;
  if (!canAfford(run, boon)) return WALK_ON;
  if (!rider || changesAlarms(run, sharedChanges(run, { rider }).rider ?? run.rider)) return offer;
  return { ...offer, boon: { ...boon, captains: (boon.captains ?? 0) + Math.sign(rider) } };
}

/** Whether an effect could do anything in the castles after this one. Only one that does nothing but cancel may not. */
function hasWorkLeft(run: Run, effect: EffectName): boolean {
  const { cancels, gives } = EFFECTS[effect];
  const theirs = run.forks
    .slice(run.leg + 1)
    .flat()
    .flatMap(({ rule, captains }) => [rule, ...captains.map(({ role }) => role)]);
  return !cancels || gives !== undefined || theirs.some((name) => name && cancels.includes(name));
}

/** A relic of the road needs a leg with dice to work on, unless it works at a castle. */
function hasRoadLeft(run: Run, relic: Relic): boolean {
  const { road } = relicOf(relic);
  return !road || road.relights !== undefined || hasDice(run, run.leg + 1);
}

/** Whether a relic that waits for so many lanterns could have them. A leg seldom lights more than one. */
function isInReach(run: Run, relic: Relic): boolean {
  const { when } = relicOf(relic);
  const most =
    run.lanterns + range(run.forks.length).filter((leg) => leg > run.leg && hasDice(run, leg)).length;
  return !when || range(most).some((fewer) => when(most - fewer));
}

/** The places, among its offers, of the prizes that the castle ahead has for this team. */
export function prizesAhead(run: Run, isWhole: boolean = true): number[] {
  const isOfUse = ({ boon }: Offer): boolean => {
    const { relic, art } = boon;
    const effect = relic ?? art;
    if (relic && (run.relics.includes(relic) || !isInReach(run, relic) || !hasRoadLeft(run, relic)))
      return false;
    return (
      takersOf(run.team, boon).length > 0 && canAfford(run, boon) && (!effect || hasWorkLeft(run, effect))
    );
  };
  const offers = castleAhead(run).prize?.offers ?? [];
  return range(offers.length)
    .filter((place) => isOfUse(offers[place]))
    .slice(0, isWhole ? run.prizesOffered : run.fewerPrizes);
}

const CAMP_OFFERS = 3;

export function campOffers(run: Run): Offer[] {
  return (run.camp ?? []).filter(({ boon }) => canAfford(run, boon)).slice(0, CAMP_OFFERS);
}

/** The prizes of a castle at the fork, if it were chosen and taken whole. */
export function prizesAt(run: Run, castle: Castle): Offer[] {
  const there = { ...run, castles: run.castles.toSpliced(run.leg, 1, castle) };
  return prizesAhead(there).flatMap((place) => castle.prize?.offers[place] ?? []);
}

import { range } from '../../../util/lists.js';
import { EFFECTS, type EffectName } from '../../battle/effects/list.js';
import { relicOf, type Relic } from '../../battle/effects/relics.js';
import type { Run } from '../model.js';
import { castleAhead } from '../road.js';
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

/** Whether a relic that waits for so many lanterns could have them. A leg seldom lights more than one. */
function isInReach(run: Run, relic: Relic): boolean {
  const { when } = relicOf(relic);
  const most = run.lanterns + run.forks.length - 1 - run.leg;
  return !when || range(most).some((fewer) => when(most - fewer));
}

/** The places, among its offers, of the prizes that the castle ahead has for this team. */
export function prizesAhead(run: Run, isWhole: boolean = true): number[] {
  const isOfUse = ({ boon }: Offer): boolean => {
    const effect = boon.relic ?? boon.art;
    if (
      (boon.relic && (run.relics.includes(boon.relic) || !isInReach(run, boon.relic))) ||
      takersOf(run.team, boon).length === 0
    )
      return false;
    return !run.rules.asksOnlyChoices || (canAfford(run, boon) && (!effect || hasWorkLeft(run, effect)));
  };
  const offers = castleAhead(run).prize?.offers ?? [];
  return range(offers.length)
    .filter((place) => isOfUse(offers[place]))
    .slice(0, isWhole ? run.prizesOffered : run.fewerPrizes);
}

/** The prizes of a castle at the fork, if it were chosen and taken whole. */
export function prizesAt(run: Run, castle: Castle): Offer[] {
  const there = { ...run, castles: run.castles.toSpliced(run.leg, 1, castle) };
  return prizesAhead(there).flatMap((place) => castle.prize?.offers[place] ?? []);
}

import { MAX_ARTS } from '#engine/games/battle/effects/arts.js';
import { formatInFull } from '#engine/games/battle/fighters.js';
import { TACTICS_LIMITS, TEAM_SIZE, type Ninja } from '#engine/games/battle/model.js';
import { clamp } from '#engine/util/lists.js';
import type { CampaignEvent, Gift, RunChanges } from '../events.js';
import type { Run } from '../model.js';
import { castleAhead, gateOf, legStart } from '../road.js';
import type { Boon, Offer, Tile, Toll } from '../setup.js';
import { captainsRaisedBy, withGuards } from './castles.js';
import { roadChange } from './relics.js';

/** What a tile that is no crossroads gives this team. */
export function boonOf(run: Pick<Run, 'relics'>, tile: Exclude<Tile, { offers: Offer[] }>): Boon {
  const { performance, ability, toll, later, ...rest } = tile.boon;
  const wards = roadChange(run, 'wards');
  const adjusted = (change: number): number =>
    change > 0 ? change + roadChange(run, 'gains') : Math.min(0, change + wards);
  return {
    ...rest,
    ...(performance && { performance: adjusted(performance) }),
    ...(ability && { ability: adjusted(ability) }),
    ...(toll && wards === 0 && { toll }),
    ...(later && wards === 0 && { later }),
  };
}

/** Whether anything in it is a price to pay. */
export function hasCost({
  performance = 0,
  ability = 0,
  all,
  toll,
  later,
  rider = 0,
  captains = 0,
  guards = 0,
  lanterns = 0,
}: Boon): boolean {
  const gains = [
    performance,
    ability,
    all?.performance ?? 0,
    all?.ability ?? 0,
    lanterns,
    -rider,
    -captains,
    -guards,
  ];
  return toll !== undefined || later !== undefined || gains.some((gain) => gain < 0);
}

export function afterTolls(team: Ninja[], tolls: Toll[]): Ninja[] {
  return team.map((ninja) => tolls.filter((toll) => toll.ninja === ninja.id).reduce(afterBoon, ninja));
}

export function isLoss({ performance = 0, ability = 0, art, recruit }: Boon): boolean {
  return !art && !recruit && performance <= 0 && ability <= 0;
}

/** Whether the player has to choose a ninja for it. */
function needsTaker({ team }: Run, { performance, ability, art, recruit }: Boon): boolean {
  return (
    [performance, ability, art].some((part) => part) || (recruit !== undefined && team.length === TEAM_SIZE)
  );
}

/** Why a ninja cannot take a boon, if she cannot. No boon may take a score below 1. */
export function barTo(
  ninja: Ninja,
  { performance = 0, ability = 0, art }: Boon,
): 'performance' | 'ability' | 'knows' | 'full' | undefined {
  if (ninja.performance + performance < 1) return 'performance';
  if (ninja.ability + ability < 1) return 'ability';
  if (art && ninja.arts?.includes(art)) return 'knows';
  return art && ninja.arts?.length === MAX_ARTS ? 'full' : undefined;
}

export function takersOf(team: Ninja[], boon: Boon): Ninja[] {
  return team.filter((ninja) => !barTo(ninja, boon));
}

export function afterBoon(ninja: Ninja, { performance = 0, ability = 0, art, recruit }: Boon): Ninja {
  if (recruit) return { id: ninja.id, ...recruit };
  return {
    ...ninja,
    performance: clamp(ninja.performance + performance, 1, TACTICS_LIMITS.performance),
    ability: clamp(ninja.ability + ability, 1, TACTICS_LIMITS.ability),
    ...(art && { arts: [...(ninja.arts ?? []), art] }),
  };
}

/** Nobody can take a boon that a relic has left nothing of. */
export function giftOf(run: Run, boon: Boon): Gift {
  const gains = (ninja: Ninja): boolean =>
    boon.recruit !== undefined || formatInFull(afterBoon(ninja, boon)) !== formatInFull(ninja);
  return {
    boon,
    takers: needsTaker(run, boon)
      ? takersOf(run.team, boon)
          .filter(gains)
          .map(({ id }) => id)
      : [],
  };
}

/** All of a boon that needs no ninja to be chosen. */
export function sharedChanges(run: Run, boon: Boon): RunChanges {
  const { all, toll, later, relic, rider, captains, guards, lanterns, recruit } = boon;
  const changes: RunChanges = {};
  if (all) changes.team = run.team.map((ninja) => afterBoon(ninja, all));
  if (toll) changes.team = afterTolls(changes.team ?? run.team, [toll]);
  if (later) changes.owed = [...run.owed, later];
  if (recruit && run.team.length < TEAM_SIZE)
    changes.team = [...(changes.team ?? run.team), { id: run.team.length + 1, ...recruit }];
  if (relic && !run.relics.includes(relic)) changes.relics = [...run.relics, relic];
  if (captains) changes.captains = captainsRaisedBy(run, captains);
  if (guards) changes.opponents = withGuards(castleAhead(run).map.sections, guards);
  if (lanterns) changes.lanterns = run.lanterns + lanterns;
  if (rider) changes.rider = clamp(run.rider + rider, legStart(run), gateOf(run));

  return changes;
}

export function choose(run: Run, option: number): CampaignEvent {
  if (!('offers' in run.step)) return { type: 'chosen', option };
  const { boon } = run.step.offers[option];
  const changes = sharedChanges(run, boon);
  const gift = needsTaker(run, boon) && giftOf({ ...run, team: changes.team ?? run.team }, boon);
  return { type: 'chosen', option, changes, ...(gift && { gift }) };
}

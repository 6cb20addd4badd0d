import { clamp } from '../../util/lists.js';
import { MAX_ARTS } from '../battle/effects/arts.js';
import { TACTICS_LIMITS, TEAM_SIZE, type Ninja } from '../battle/model.js';
import type { Run } from './model.js';
import { roadChange } from './relics.js';
import { castleAhead, gateOf, legStart } from './road.js';
import type { Boon, Castle, Offer, Tile } from './setup.js';

/** What a tile that is no crossroads gives this team. */
export function boonOf(run: Pick<Run, 'relics'>, tile: Exclude<Tile, { offers: Offer[] }>): Boon {
  if ('art' in tile) return { art: tile.art };
  const { score, change } = tile;
  return {
    [score]: change > 0 ? change + roadChange(run, 'gains') : Math.min(0, change + roadChange(run, 'wards')),
  };
}

export function isLoss({ performance = 0, ability = 0, art, recruit }: Boon): boolean {
  return !art && !recruit && performance <= 0 && ability <= 0;
}

/** Whether the player has to choose a ninja for it. */
export function needsTaker({ team }: Run, { performance, ability, art, recruit }: Boon): boolean {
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

export function withNinja(run: Run, ninja: Ninja): Run {
  return { ...run, team: run.team.with(ninja.id - 1, ninja) };
}

function withCaptains(run: Run, gain: number): Run {
  const castle = castleAhead(run);
  const captains = castle.captains.map((captain) => ({
    ...captain,
    performance: Math.max(1, captain.performance + gain),
  }));
  return { ...run, castles: run.castles.with(run.leg, { ...castle, captains }) };
}

export function withAlarm(run: Run): Run {
  return { ...withCaptains(run, run.alarm), alarms: run.alarms + 1 };
}

/** The run with all of a boon that needs no ninja to be chosen. */
export function withShared(run: Run, { all, relic, rider = 0, captains, retries = 0, recruit }: Boon): Run {
  const team = all ? run.team.map((ninja) => afterBoon(ninja, all)) : run.team;
  return {
    ...(captains ? withCaptains(run, captains) : run),
    team: recruit && team.length < TEAM_SIZE ? [...team, { id: team.length + 1, ...recruit }] : team,
    relics: relic && !run.relics.includes(relic) ? [...run.relics, relic] : run.relics,
    rider: clamp(run.rider + rider, legStart(run), gateOf(run)),
    retries: run.retries + retries,
  };
}

/** The three prizes that a castle offers this team. */
export function prizesAt(run: Run, { prize }: Castle): Offer[] {
  const isOfUse = ({ boon }: Offer): boolean =>
    !(boon.relic && run.relics.includes(boon.relic)) && takersOf(run.team, boon).length > 0;
  return (prize?.offers ?? []).filter(isOfUse).slice(0, 3);
}

/** Nobody can take it, or a relic has left nothing of it. */
export function isPassedOver(run: Run, boon: Boon): boolean {
  return !needsTaker(run, boon) || takersOf(run.team, boon).length === 0;
}

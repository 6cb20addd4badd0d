import type { Captain, Ninja } from '#engine/games/battle/model.js';
import type { Gift, RunChanges } from '#engine/games/campaign/events.js';
import type { Run } from '#engine/games/campaign/model.js';
import { castleAhead, gateOf, legStart, tileAt } from '#engine/games/campaign/road.js';
import type { Boon, Tile } from '#engine/games/campaign/setup.js';
import { clamp } from '#engine/util/lists.js';

// The first two releases saved what happened on the road, and worked out its results on every load. This works them out
// as they did.

const FULL_TEAM = 6;
const MOST_ARTS = 2;
const HIGHEST = { performance: 30, ability: 40 };
const PRIZES = 3;
const WHETSTONE = 3;
const CHARM = 6;
const ROAD_RELICS = ['bones', 'caltrops', 'whetstone', 'charm'];

function takersIn(team: Ninja[], { performance = 0, ability = 0, art }: Boon): number[] {
  const canLearn = ({ arts = [] }: Ninja): boolean =>
    !art || (!arts.includes(art) && arts.length < MOST_ARTS);
  return team
    .filter(
      (ninja) => ninja.performance + performance >= 1 && ninja.ability + ability >= 1 && canLearn(ninja),
    )
    .map(({ id }) => id);
}

function isForOne({ team }: Run, { performance, ability, art, recruit }: Boon): boolean {
  return Boolean(performance || ability || art || (recruit && team.length === FULL_TEAM));
}

function raised(run: Run, gain: number): Captain[] {
  return castleAhead(run).captains.map((him) => ({
    ...him,
    performance: Math.max(1, him.performance + gain),
  }));
}

function resultsOfOffer(run: Run, boon: Boon): { changes: RunChanges; gift?: Gift } {
  const { all, recruit, relic, captains, rider } = boon;
  const scoreOf = (ninja: Ninja, score: keyof typeof HIGHEST): number =>
    clamp(ninja[score] + (all?.[score] ?? 0), 1, HIGHEST[score]);
  const team = run.team.map((ninja) => ({
    ...ninja,
    performance: scoreOf(ninja, 'performance'),
    ability: scoreOf(ninja, 'ability'),
  }));
  if (recruit && team.length < FULL_TEAM) team.push({ id: team.length + 1, ...recruit });
  const changes = {
    ...((all || team.length > run.team.length) && { team }),
    ...(relic && !run.relics.includes(relic) && { relics: [...run.relics, relic] }),
    ...(captains && { captains: raised(run, captains) }),
    ...(rider && { rider: clamp(run.rider + rider, legStart(run), gateOf(run)) }),
  };
  return isForOne(run, boon) ? { changes, gift: { boon, takers: takersIn(team, boon) } } : { changes };
}

function resultsOfTile(run: Run, tile?: Tile): { gift?: Gift } {
  if (!tile || 'offers' in tile) return {};
  const adjusted = (change: number): number =>
    change > 0
      ? change + (run.relics.includes('whetstone') ? WHETSTONE : 0)
      : Math.min(0, change + (run.relics.includes('charm') ? CHARM : 0));
  const { performance, ability, art } = tile.boon;
  const boon: Boon = {
    ...(art && { art }),
    ...(performance && { performance: adjusted(performance) }),
    ...(ability && { ability: adjusted(ability) }),
  };
  return { gift: { boon, takers: isForOne(run, boon) ? takersIn(run.team, boon) : [] } };
}

function prizesOf(run: Run): number[] {
  const isOfUse = (boon: Boon): boolean =>
    !run.relics.some((relic) => relic === boon.relic) && takersIn(run.team, boon).length > 0;
  const offers = castleAhead(run).prize?.offers ?? [];
  return offers.flatMap(({ boon }, place) => (isOfUse(boon) ? place : [])).slice(0, PRIZES);
}

/** The keys that an event of this type lacks. */
export function resultsOf(run: Run, event: OlderEvent): object {
  switch (event.type) {
    case 'chosen': {
      const offer = 'offers' in run.step && run.step.offers.at(Number(event.option));
      return offer ? resultsOfOffer(run, offer.boon) : {};
    }
    case 'diceRolled':
      return { mayReroll: run.relics.includes('bones') && run.rerolls === 0 };
    case 'advanced':
      return { raisesAlarm: event.rider === gateOf(run) && event.space !== gateOf(run) };
    case 'alarmRaised':
      return { captains: raised(run, run.alarm) };
    case 'tileReached':
      return resultsOfTile(run, tileAt(run, run.space));
    case 'battleStarted': {
      const { rule } = castleAhead(run);
      const relics = run.relics.filter((relic) => !ROAD_RELICS.includes(relic));
      return { effects: rule ? [rule, ...relics] : relics };
    }
    case 'legStarted':
      return { rider: run.space, prizes: prizesOf(run) };
    default:
      return {};
  }
}

export type OlderEvent = { type: string } & Record<string, unknown>;

import * as v from 'valibot';
import type { Migration } from '../../game.js';
import { clamp } from '../../util/lists.js';
import type { Captain, Ninja } from '../battle/model.js';
import { campaignAudit } from './audit.js';
import { HAPPENINGS, type CampaignEvent, type Gift, type RunChanges } from './events.js';
import { evolveRun, startRun } from './evolve.js';
import { campaignMoveSchema, type Run } from './model.js';
import { castleAhead, gateOf, legStart, tileAt } from './road.js';
import { dealtRoadSchema, type Boon, type CampaignSetup, type Tile } from './setup.js';
import type { CampaignTypes } from './types.js';

// Frozen. The first two releases saved what happened on the road, and worked out its results on every load. This
// works them out as they did. It repeats some of rules/ on purpose, so that no change there can reach an old save.

const eventSchema = v.variant('type', Object.values(HAPPENINGS));
type Happening = v.InferOutput<typeof eventSchema>;

interface ReleasedTypes extends Omit<CampaignTypes, 'setup' | 'event'> {
  setup: v.InferOutput<typeof dealtRoadSchema>;
  event: Happening;
}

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
  const { all, recruit, relic, captains, rider, retries } = boon;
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
    ...(retries && { retries: run.retries + retries }),
  };
  return isForOne(run, boon) ? { changes, gift: { boon, takers: takersIn(team, boon) } } : { changes };
}

function resultsOfTile(run: Run, tile?: Tile): { gift?: Gift } {
  if (!tile || 'offers' in tile || 'boon' in tile) return {};
  const adjusted = (change: number): number =>
    change > 0
      ? change + (run.relics.includes('whetstone') ? WHETSTONE : 0)
      : Math.min(0, change + (run.relics.includes('charm') ? CHARM : 0));
  const boon = 'art' in tile ? { art: tile.art } : { [tile.score]: adjusted(tile.change) };
  return { gift: { boon, takers: isForOne(run, boon) ? takersIn(run.team, boon) : [] } };
}

function prizesOf(run: Run): number[] {
  const isOfUse = (boon: Boon): boolean =>
    !run.relics.some((relic) => relic === boon.relic) && takersIn(run.team, boon).length > 0;
  const offers = castleAhead(run).prize?.offers ?? [];
  return offers.flatMap(({ boon }, place) => (isOfUse(boon) ? place : [])).slice(0, PRIZES);
}

function withResults(run: Run, event: Happening): CampaignEvent {
  switch (event.type) {
    case 'chosen': {
      const offer = 'offers' in run.step && run.step.offers.at(event.option);
      return offer ? { ...event, ...resultsOfOffer(run, offer.boon) } : event;
    }
    case 'diceRolled':
      return { ...event, mayReroll: run.relics.includes('bones') && run.rerolls === 0 };
    case 'advanced':
      return { ...event, raisesAlarm: event.rider === gateOf(run) && event.space < gateOf(run) };
    case 'alarmRaised':
      return { ...event, captains: raised(run, run.alarm) };
    case 'tileReached':
      return { ...event, ...resultsOfTile(run, tileAt(run, run.space)) };
    case 'battleStarted': {
      const { rule } = castleAhead(run);
      const relics = run.relics.filter((relic) => !ROAD_RELICS.includes(relic));
      return { ...event, effects: rule ? [rule, ...relics] : relics };
    }
    case 'legStarted':
      return { ...event, rider: run.space, prizes: prizesOf(run) };
    default:
      return event;
  }
}

export const fromReleased: Migration<CampaignTypes, ReleasedTypes> = {
  appliesTo: (setup) => !v.is(v.object({ rules: v.unknown() }), setup),
  schemas: { setup: dealtRoadSchema, move: campaignMoveSchema, event: eventSchema },

  upgrade({ setup: dealt, opening, turns }) {
    const rules = (dealt.belt ?? 'white') === 'white' ? 'short' : 'long';
    const setup: CampaignSetup = { rules, prizesOffered: PRIZES, riderLead: 0, ...dealt };
    let run = startRun(setup);
    const complete = (happening: Happening): CampaignEvent => {
      const event = withResults(run, happening);
      // One that does not fit is left for the audit to name.
      if (campaignAudit.canFollow(run, event)) run = evolveRun(run, event);
      return event;
    };
    return {
      setup,
      opening: opening.map(complete),
      turns: turns.map((turn) => ({ ...turn, events: turn.events.map(complete) })),
    };
  },
};

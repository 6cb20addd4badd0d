import { relicOf, type RoadChanges } from '#engine/games/battle/effects/relics.js';
import { ninjaById } from '#engine/games/battle/queries.js';
import type { CampaignEvent } from '../events.js';
import { evolveRun } from '../evolve.js';
import type { CampaignMove, Run } from '../model.js';
import { gateOf, isDilemma, tileAt, withNinja } from '../road.js';
import type { Boon, Tile } from '../setup.js';
import { afterBoon, boonOf, choose, giftOf, sharedChanges } from './boons.js';
import { captainsRaisedBy } from './castles.js';
import { otherDie, stride, type Stride } from './dice.js';
import { priced } from './offers.js';

// What comes of taking a die.

/** An event for each relic that has such a power, which `boonOf` turns into what it does. */
export function relicsWorking(
  run: Run,
  power: keyof RoadChanges,
  boonOf: (amount: number) => Boon,
): CampaignEvent[] {
  return run.relics.flatMap((relic): CampaignEvent[] => {
    const amount = relicOf(relic).road?.[power];
    return amount ? [{ type: 'relicWorked', relic, changes: sharedChanges(run, boonOf(amount)) }] : [];
  });
}

export function raiseAlarm(run: Run): CampaignEvent[] {
  return [
    { type: 'alarmRaised', captains: captainsRaisedBy(run, run.alarm) },
    ...relicsWorking(run, 'drill', (ability) => ({ all: { ability } })),
  ];
}

export function relicsAtGate(run: Run, { rider, isExact }: Stride): CampaignEvent[] {
  return [
    ...(rider < gateOf(run) ? relicsWorking(run, 'surprise', (loss) => ({ captains: -loss })) : []),
    ...(isExact ? relicsWorking(run, 'sparks', (lanterns) => ({ lanterns })) : []),
  ];
}

export function reachTile(run: Run, tile: Tile, line: string): CampaignEvent & { type: 'tileReached' } {
  const event = { type: 'tileReached', line } as const;
  if ('offers' in tile) return { ...event, offers: tile.offers.map((offer) => priced(run, offer)) };
  const boon = boonOf(run, tile);
  return { ...event, gift: giftOf(run, boon), changes: sharedChanges(run, boon) };
}

function strideEvents(run: Run, face: number, { space, rider, raisesAlarm }: Stride): CampaignEvent[] {
  return [{ type: 'advanced', face, space, rider, raisesAlarm }, ...(raisesAlarm ? raiseAlarm(run) : [])];
}

/** The run as the tile that a die leads to will find it: the rider has moved, and may have raised the alarm. */
export function onArrival(run: Run, dice: [number, number], face: number): Run {
  return strideEvents(run, face, stride(run, face, otherDie(dice, face))).reduce(evolveRun, run);
}

export function walk(
  run: Run,
  dice: [number, number],
  face: number,
  lineFor: (tile: Tile) => string,
): CampaignEvent[] {
  const step = stride(run, face, otherDie(dice, face));
  const moves = strideEvents(run, face, step);
  const there = moves.reduce(evolveRun, run);
  const tile = tileAt(run, step.space);
  return tile
    ? [...moves, reachTile(there, tile, lineFor(tile))]
    : [...moves, ...relicsAtGate(there, step), { type: 'gateReached' }];
}

/** The run as a move on the road would leave it, before anything further is rolled. */
export function afterRoadMove(run: Run, move?: CampaignMove): Run {
  const { step } = run;
  if (move?.type === 'takeDie' && step.phase === 'dice')
    return walk(run, step.dice, move.face, () => '').reduce(evolveRun, run);
  if (move?.type === 'choose' && isDilemma(step)) return evolveRun(run, choose(run, move.option));
  if (move?.type === 'giveTile' && step.phase === 'tile')
    return withNinja(run, afterBoon(ninjaById(run.team, move.ninja), step.boon));
  return run;
}

import { relicOf, type Relic } from '../../battle/effects/relics.js';
import type { SchoolRule } from '../../battle/effects/schools.js';
import type { Captain, TacticsSetup } from '../../battle/model.js';
import type { CampaignEvent } from '../events.js';
import type { Run } from '../model.js';
import { battleAt, castleAhead } from '../road.js';
import type { Castle } from '../setup.js';

export function effectsAt(run: Run, { rule }: Castle): (SchoolRule | Relic)[] {
  return [...(rule ? [rule] : []), ...run.relics.filter((relic) => !relicOf(relic).road)];
}

/** The battle that the castle ahead would be, as things stand. */
export function battleAhead(run: Run, castle: Castle = castleAhead(run)): TacticsSetup {
  return battleAt(run, castle, effectsAt(run, castle));
}

export function captainsRaisedBy(run: Run, gain: number): Captain[] {
  return castleAhead(run).captains.map((captain) => ({
    ...captain,
    performance: Math.max(1, captain.performance + gain),
  }));
}

export function raiseAlarm(run: Run): CampaignEvent {
  return { type: 'alarmRaised', captains: captainsRaisedBy(run, run.alarm) };
}

// The first two releases fought no battle for lanterns. Such battles live on in saves of every later format.
import { CENTRE } from '#engine/games/battle/grid.js';
import type { Stakes } from '#engine/games/battle/model.js';
import { campaign } from '#engine/games/campaign/campaign.js';
import type { CampaignEvent } from '#engine/games/campaign/events.js';
import type { Run } from '#engine/games/campaign/model.js';
import { castleAhead } from '#engine/games/campaign/road.js';
import type { CampaignTypes } from '#engine/games/campaign/types.js';
import { auditHistory } from '#engine/history.js';
import type { History } from '#engine/types.js';

export function stakesAt(run: Run): Stakes {
  return { lanterns: run.lanterns, ...(castleAhead(run).ending !== undefined && { lord: CENTRE }) };
}

/** Leaves a run where today's rules can go on with it. The battles that it has behind it stay as they were. */
export function withStakes(history: History<CampaignTypes>): History<CampaignTypes> {
  const start = history.turns
    .flatMap(({ events }) => events)
    .findLast((event) => event.type === 'battleStarted');
  if (!history.setup.hidesLanterns && (!start || start.stakes)) return history;

  const run = auditHistory(campaign, history);
  const { step } = run;
  const setup = { ...history.setup, hidesLanterns: step.phase === 'over' || undefined };
  if (!start || step.phase !== 'battle' || step.battle.result === 'won') return { ...history, setup };

  const staked = { ...start, stakes: stakesAt(run) };
  const again: CampaignEvent[] = [staked, { type: 'battle', event: { type: 'morning', day: 1 } }];
  // A battle that was waiting for a retry begins again, and one that was left in the middle goes on.
  const turns = step.battle.result
    ? [...history.turns, { move: { type: 'goOn' } as const, events: again }]
    : history.turns.map((turn) => ({
        ...turn,
        events: turn.events.map((event) => (event === start ? staked : event)),
      }));
  return { ...history, setup, turns };
}

// Brings a run of formats 1 to 3 to today's shape.
import * as v from 'valibot';
import { campaignAudit } from '#engine/games/campaign/audit.js';
import { campaignEventSchema } from '#engine/games/campaign/events.js';
import { evolveRun, startRun } from '#engine/games/campaign/evolve.js';
import { campaignSetupSchema, type CampaignSetup } from '#engine/games/campaign/setup.js';
import { checked } from '#saves/checked.js';
import { resultsOf, type OlderEvent } from './roadResults.js';
import { olderSetupSchema, upgradeSetup } from './roadSetup.js';
import { stakesAt } from './roadStakes.js';

const typed = v.looseObject({ type: v.string() });
const olderRunSchema = v.looseObject({
  setup: olderSetupSchema,
  opening: v.array(typed),
  turns: v.array(v.looseObject({ move: typed, events: v.array(typed) })),
});

type OlderRun = v.InferOutput<typeof olderRunSchema>;

/** The roads without lanterns asked before each of these. */
const STEPS_ON = ['attack', 'march', 'retry', 'retire'];

/** Its history in today's shape. */
function upgradeEvents(older: OlderRun, setup: CampaignSetup): object {
  const hadLanterns = older.setup.rules === 'lanterns';
  let run = startRun(setup);
  const upgradeEvent = (event: OlderEvent): object => {
    const upgraded = {
      ...event,
      ...(!older.setup.rules && resultsOf(run, event)),
      ...(event.type === 'battleStarted' && hadLanterns && { stakes: stakesAt(run) }),
      ...(event.type === 'legStarted' && { mayDecline: hadLanterns }),
    };
    // One that is damaged or does not fit is left for the usual checks to name.
    const parsed = v.safeParse(campaignEventSchema, upgraded);
    if (parsed.success && campaignAudit.canFollow(run, parsed.output)) run = evolveRun(run, parsed.output);
    return upgraded;
  };
  const opening = older.opening.map(upgradeEvent);
  const turns = older.turns.map((turn) => ({
    ...turn,
    move: STEPS_ON.includes(turn.move.type) ? { type: 'goOn' } : turn.move,
    events: turn.events.map(upgradeEvent),
  }));
  return { setup, opening, turns };
}

export function upgradeRun(saved: unknown): Upgraded {
  const older = checked(olderRunSchema, saved);
  const events = [...older.opening, ...older.turns.flatMap((turn) => turn.events)];
  const isFinished = events.at(-1)?.type === 'runEnded';
  const { setup } = checked(v.object({ setup: campaignSetupSchema }), {
    setup: upgradeSetup(older.setup, isFinished),
  });
  const json = upgradeEvents(older, setup);
  if (isFinished || older.setup.rules === 'lanterns') return { json };

  const given = setup.lanterns === 1 ? 'one lantern' : `${setup.lanterns} lanterns`;
  const notice = `The Shadow Road now has lanterns in place of retries, and this run is given ${given}. Each section that you leave open puts one out.`;
  return { json, notice };
}

export interface Upgraded {
  json: unknown;
  /** What the player is to be told, if they play on. */
  notice?: string;
}

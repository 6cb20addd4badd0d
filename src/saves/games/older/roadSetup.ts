// The setup of a run in formats 1 to 3.
import * as v from 'valibot';

const boon = v.looseObject({ retries: v.optional(v.number()) });
const offers = v.array(v.looseObject({ boon }));

const tileSchema = v.looseObject({
  space: v.number(),
  score: v.optional(v.picklist(['performance', 'ability'])),
  change: v.optional(v.number()),
  art: v.optional(v.string()),
  offers: v.optional(offers),
});

/** Only what has to be changed. Today's schema checks the rest. */
export const olderSetupSchema = v.pipe(
  v.looseObject({
    /** Formats 1 and 2 lack it, unless the third release saved them again. */
    rules: v.optional(v.picklist(['short', 'long', 'lanterns'])),
    belt: v.optional(v.string()),
    hard: v.optional(v.boolean()),
    lanterns: v.optional(v.number()),
    retries: v.number(),
    tiles: v.array(tileSchema),
  }),
  v.check(
    ({ rules, lanterns }) => (rules === 'lanterns') === (lanterns !== undefined),
    'its lanterns do not fit its rules',
  ),
);
export type OlderSetup = v.InferOutput<typeof olderSetupSchema>;

const LANTERNS = { usual: 5, hard: 1 };

/** A run that is still to be finished finds a lantern wherever it would have found a retry. */
function upgradeTile(
  { score, change, art, ...tile }: OlderSetup['tiles'][number],
  isFinished: boolean,
): object {
  if (score) return { ...tile, boon: { [score]: change } };
  if (art) return { ...tile, boon: { art } };
  const relit = tile.offers?.map((offer) =>
    offer.boon.retries && !isFinished ? { ...offer, boon: { ...offer.boon, lanterns: 1 } } : offer,
  );
  return relit ? { ...tile, offers: relit } : tile;
}

export function upgradeSetup(setup: OlderSetup, isFinished: boolean): object {
  const { belt = 'white', retries } = setup;
  // On the roads that had retries, black belt had none whether or not it was hard.
  const hard = setup.hard ?? (retries === 0 && belt !== 'black');
  return {
    prizesOffered: 3,
    fewerPrizes: 2,
    riderLead: 0,
    lanterns: LANTERNS[hard ? 'hard' : 'usual'],
    ...setup,
    belt,
    hard,
    tiles: setup.tiles.map((tile) => upgradeTile(tile, isFinished)),
  };
}

import { assetLines } from '#engine/content/assets.js';
import { createDealer } from '#engine/dealer.js';
import type { TacticsSetup } from '#engine/games/battle/model.js';
import { readChallenge, writeChallenge } from '#engine/games/tactics/contest/content/challenge.js';
import { entryOf, rivalHistory } from '#engine/games/tactics/contest/entries.js';
import type { Entrant, Entry } from '#engine/games/tactics/contest/standings.js';
import type { TacticsOptions } from '#engine/games/tactics/deal.js';
import { dealOdds, oddsByPolicy } from '#engine/games/tactics/sensei/advice.js';
import { greedy } from '#engine/games/tactics/sensei/policies.js';
import { tactics } from '#engine/games/tactics/tactics.js';
import { rivalNames } from '#engine/players.js';
import { diceOf } from '#play/dice.js';
import type { SavedGame, TacticsSave } from '#saves/format.js';

/** For the workshop: the exact chances of best play and of greedy play. */
export function castleOdds(setup: TacticsSetup): { best: number; greedy: number } {
  return { best: dealOdds(setup), greedy: oddsByPolicy(setup, greedy) };
}

export function dealCastle({ options, seed }: { options: TacticsOptions; seed: string }): TacticsSetup {
  return tactics.deal(options, createDealer(seed, assetLines));
}

function entrantOf({ contest, hints }: SavedGame, name: string = contest?.name ?? ''): Entrant {
  return { name, hints, isSecondGo: contest?.isSecondGo };
}

export function scoreBoard(save: TacticsSave): Entry {
  return entryOf(entrantOf(save), save);
}

/** Those in a board's contest who have no board of their own: computer rivals, and whoever sent its code. */
export function playRivals({ taken = [], ...save }: TacticsSave & { taken?: string[] }): Entry[] {
  const { bots = [], challenge } = save.contest ?? {};
  const names = rivalNames(bots, [...taken, save.contest?.name ?? ''], { asset: assetLines });
  const rivals = bots.map((belt, index) =>
    entryOf(
      { name: names[index], belt, hints: 0 },
      rivalHistory(save.setup, belt, diceOf(save, `rival ${index}`)),
    ),
  );
  const sent = challenge ? [readChallenge(challenge)] : [];
  return [...rivals, ...sent.map(({ sender, history }) => entryOf(sender, history))];
}

export function challengeCode(save: TacticsSave, name: string): string {
  return writeChallenge({ sender: entrantOf(save, name), seed: save.seed, history: save });
}

import { unclaimedSections, withOthersHeld } from '#engine/games/battle/queries.js';
import { claimChance, LIKELY } from '#engine/games/battle/sensei/fight.js';
import { startTactics } from '#engine/games/tactics/stronghold.js';
import { sum } from '#engine/util/lists.js';
import type { Run } from '../model.js';
import { castlesOn } from '../road.js';
import { battleAhead } from '../rules/castles.js';
import type { Castle } from '../setup.js';

// Who can claim which section, and how a choice on the road changes that.

const LEAST_CHANGE = 0.1;

/** One ninja's chance at one section. */
interface Claim {
  ninja: number;
  section: number;
  /** With every other section still theirs. */
  unaided: number;
  /** That, or with every other section held, whichever is better. */
  best: number;
}

function claimsAt(run: Run, castle: Castle): Claim[] {
  const first = startTactics(battleAhead(run, castle));
  return unclaimedSections(first).flatMap((section) => {
    const last = withOthersHeld(first, section);
    return run.team.map(({ id: ninja }) => {
      const unaided = claimChance(first, { ninja, section });
      return { ninja, section, unaided, best: Math.max(unaided, claimChance(last, { ninja, section })) };
    });
  });
}

export interface ClaimChange {
  ninja: number;
  section: number;
  from: number;
  to: number;
  /** Whether it holds only while she has no help from the sections around. */
  isUnaided: boolean;
  /** The best chance that any other ninja has there afterwards. */
  others: number;
}

/** A change matters more where it decides whether she can claim the section, and where few others can. */
function changesAt(before: Claim[], after: Claim[]): [ClaimChange, weight: number][] {
  return after.flatMap((claim) => {
    const { ninja, section } = claim;
    const was = before.find((other) => other.ninja === ninja && other.section === section);
    const rest = after.filter((other) => other.ninja !== ninja && other.section === section);
    return (['best', 'unaided'] as const).flatMap((moment): [ClaimChange, number][] => {
      const from = was?.[moment] ?? 0;
      const to = claim[moment];
      const chances = rest.map((other) => other[moment]);
      const isUnaided = moment === 'unaided';
      const decides = from >= LIKELY !== to >= LIKELY;
      const weight = (Math.abs(to - from) * (decides ? 2 : 1)) / (1 + sum(chances)) / (isUnaided ? 3 : 1);
      const change = { ninja, section, from, to, isUnaided, others: Math.max(0, ...chances) };
      return Math.abs(to - from) >= LEAST_CHANGE ? [[change, weight]] : [];
    });
  });
}

/** The one or two largest changes at the castle ahead: a gain and a loss, if there are both. Before a fork, `side` says which castle. */
export function largestChanges(before: Run, after: Run, side: number): ClaimChange[] {
  const [was, is] = [before, after].map((run) => claimsAt(run, castlesOn(run, run.leg)[side]));
  const ranked = changesAt(was, is)
    .sort(([, a], [, b]) => b - a)
    .map(([change]) => change);
  const [first] = ranked;
  const isGain = ({ from, to }: ClaimChange): boolean => to > from;
  const second =
    ranked.find((change) => isGain(change) !== isGain(first)) ??
    ranked.find(({ section }) => section !== first.section);
  return [first, second]
    .filter((change) => change !== undefined)
    .sort((a, b) => Number(isGain(b)) - Number(isGain(a)));
}

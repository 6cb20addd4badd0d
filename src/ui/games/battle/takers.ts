import type { Battle } from '#engine/games/battle/model.js';
import { readyNinjas } from '#engine/games/battle/queries.js';
import { chancesToTake, type Taker } from '#engine/games/battle/sensei/fight.js';
import { nameOf } from '#narration/games/battle/names.js';
import { fullestFit } from '#ui/rows/layOut.js';
import { dim, joined, strong, tint, type Row } from '#ui/rows/row.js';

// Who can take a section, in words that fit its cell.

/** By section. A board is drawn many times for each position. */
const known = new WeakMap<Battle, Taker[][]>();

function takersAt(battle: Battle, section: number): Taker[] {
  const takers = known.get(battle) ?? [];
  known.set(battle, takers);
  return (takers[section] ??= chancesToTake(battle, section));
}

const LIKELY = 0.5;

/** Ways to say it, the fullest first. */
function wordings(takers: Taker[], readyCount: number, chosen?: number): Row[] {
  const likely = takers.filter(({ chance }) => chance >= LIKELY);
  const names = (likely.length > 0 ? likely : takers).map(({ ninja }) =>
    strong(ninja.id === chosen ? 'accent' : 'ours', nameOf(ninja)),
  );
  const either = [joined(names.slice(0, -1), ', '), names.length > 1 && ' or ', names.at(-1)];
  if (takers.length === 0) return [dim('nobody yet'), dim('nobody')];
  if (likely.length === 0)
    return [[dim('a long shot for '), either], [dim('maybe '), either], dim('a long shot'), dim('long shot')];
  if (likely.length === 1) return [[takers.length === 1 ? 'only ' : 'likely ', names], names];
  if (likely.length === readyCount && readyCount > 2) return [tint('ours', 'anyone')];
  return [
    either,
    joined(names, ', '),
    ...[`${likely.length} ninjas can`, `${likely.length} ninjas`].map((text) => tint('ours', text)),
  ];
}

/** Those with an even chance or better, or failing that, those with any. */
export function takersRow(battle: Battle, section: number, chosen: number | undefined, width: number): Row {
  return fullestFit(width, ...wordings(takersAt(battle, section), readyNinjas(battle).length, chosen));
}

import type { Battle } from '../../../engine/games/battle/model.js';
import { readyNinjas } from '../../../engine/games/battle/queries.js';
import { claimChance } from '../../../engine/games/battle/sensei/fight.js';
import { fullestFit } from '../../text/layOut.js';
import { dim, joined, strong, tint, type Row, type Span } from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';

// Who can take a section, in a form that fits its cell and needs no colour.

/** By section and then by ninja. A board is drawn many times for each position. */
const known = new WeakMap<Battle, number[][]>();

function chancesAt(battle: Battle, section: number): number[] {
  const chances = known.get(battle) ?? [];
  known.set(battle, chances);
  const ready = readyNinjas(battle);
  return (chances[section] ??= battle.team.map((ninja) =>
    ready.includes(ninja) ? claimChance(battle, { ninja: ninja.id, section }) : 0,
  ));
}

const LIKELY = 0.5;

function takerSpan(id: number, chance: number, glyphs: Glyphs): Span {
  if (chance === 1) return strong('ours', `${id}${glyphs.claimed}`);
  return chance >= LIKELY ? strong('accent', `${id}`) : tint('theirs', `${id}?`);
}

export function takersLegend(width: number, glyphs: Glyphs): Row {
  const sample = (chance: number, word: string): Row => [takerSpan(1, chance, glyphs), dim(` ${word}`)];
  const parts = [sample(1, 'sure'), sample(LIKELY, 'likely'), sample(LIKELY / 2, 'long shot')];
  return fullestFit(width, joined([dim('ninja'), joined(parts, dim(', '))], ' '), joined(parts, ' '), false);
}

/** A place for each ninja, so that one can be followed down the board. A narrow cell lists only those with a chance. */
export function takersRow(
  battle: Battle,
  section: number,
  chosen: number | undefined,
  width: number,
  glyphs: Glyphs,
): Row {
  const spans = chancesAt(battle, section).map(
    (chance, index) =>
      chance > 0 && { ...takerSpan(index + 1, chance, glyphs), inverse: index + 1 === chosen },
  );
  const takers = spans.filter((span) => span !== false);
  if (takers.length === 0) return fullestFit(width, dim('nobody yet'), dim('nobody'));
  const places = (each: number): Row =>
    spans.map((span) => [
      span || tint('frame', glyphs.barEmpty),
      ' '.repeat(each - (span ? span.text.length : 1)),
    ]);
  return fullestFit(
    width,
    places(3),
    places(2),
    joined(takers, ' '),
    takers,
    tint('ours', `${takers.length} can`),
  );
}

import type { Battle } from '../../../engine/games/battle/model.js';
import { readyNinjas } from '../../../engine/games/battle/queries.js';
import { claimChance } from '../../../engine/games/battle/sensei/fight.js';
import { fullestFit } from '../../text/layOut.js';
import { dim, joined, strong, tint, type Row, type Span } from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';
import type { Tone } from '../../theme/palettes.js';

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
  const chances = chancesAt(battle, section);
  const spans = chances.map(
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
  // One mark serves all who are as sure as each other.
  const group = (tone: Tone, mark: string, isIn: (chance: number) => boolean): Row[] => {
    const ids = chances.flatMap((chance, index) =>
      isIn(chance) ? { ...strong(tone, `${index + 1}`), inverse: index + 1 === chosen } : [],
    );
    return ids.length > 0 ? [[strong(tone, mark), ids]] : [];
  };
  const hopeful = [
    ...group('ours', glyphs.claimed, (chance) => chance === 1),
    ...group('accent', '', (chance) => chance >= LIKELY && chance < 1),
  ];
  const grouped = [...hopeful, ...group('theirs', '?', (chance) => chance > 0 && chance < LIKELY)];
  return fullestFit(
    width,
    places(3),
    places(2),
    joined(takers, ' '),
    joined(grouped, ' '),
    joined(hopeful, ' '),
  );
}

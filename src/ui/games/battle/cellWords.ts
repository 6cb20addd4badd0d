import { formatFighter } from '#engine/games/battle/fighters.js';
import { sectionName } from '#engine/games/battle/grid.js';
import type { Battle, Ninja } from '#engine/games/battle/model.js';
import { readyNinjas } from '#engine/games/battle/queries.js';
import { claimChance } from '#engine/games/battle/sensei/fight.js';
import { influencing, termsFor, termsOf } from '#engine/games/battle/terms.js';
import { counted, listed, percent } from '#narration/words.js';
import { fullestFit } from '#ui/rows/layOut.js';
import { bar, dim, strong, tint, type Row } from '#ui/rows/row.js';
import type { Glyphs } from '#ui/theme/glyphs.js';
import { toneOfChance } from '#ui/theme/tones.js';
import type { Area } from '#ui/windowSizes.js';
import type { Focus } from './focus.js';
import { takersRow } from './takers.js';

// What is written in each section of the grid.

/** The sections that have a say in the fight under the cursor. */
export function giversTo(battle: Battle, { ninja, section }: Partial<Focus>): number[] {
  if (section === undefined || battle.sections[section].playerOwns) return [];
  const { influences } =
    ninja === undefined ? termsFor(battle, section) : termsOf(battle, { ninja, section });
  return influences
    .flatMap(({ from, cancelledBy }) => (cancelledBy ? [] : from))
    .filter((from) => from !== section);
}

/** Ninja Quest has no captains, and only one ninja to send. */
function questRows(
  battle: Battle,
  section: number,
  { ninja, showsOdds }: Partial<Focus>,
  { width, height }: Area,
  glyphs: Glyphs,
): Row[] {
  const { numOpponents } = battle.sections[section];
  if (numOpponents === 0) return [dim('empty'), tint('ours', 'no fight')].slice(-height);
  const garrison = fullestFit(
    width,
    ...[counted(numOpponents, 'opponent'), `${numOpponents} to beat`, `beat ${numOpponents}`].map((text) =>
      tint('theirs', text),
    ),
  );
  if (!showsOdds || ninja === undefined) return [garrison, ' '].slice(0, height);
  const chance = claimChance(battle, { ninja, section });
  const figure = strong(toneOfChance(chance), percent(chance));
  if (height === 1) return [[tint('theirs', `${numOpponents}`), dim(' at '), figure]];
  return [
    garrison,
    [
      bar(chance, 1, Math.min(width, 15) - 6, toneOfChance(chance), glyphs),
      { ...figure, width: 5, align: 'right' },
    ],
  ];
}

/** A captain's scores are those that he would fight the chosen ninja at. */
function captainsRows(
  battle: Battle,
  section: number,
  { ninja, showsOdds }: Partial<Focus>,
  { width, height }: Area,
): Row[] {
  const terms = ninja === undefined ? termsFor(battle, section) : termsOf(battle, { ninja, section });
  const guardCount = battle.sections[section].numOpponents - 1;
  const guards =
    guardCount > 0 ? counted(guardCount, 'guard') : String(fullestFit(width, 'captain alone', 'no guards'));
  const scores = terms.captain ? formatFighter(terms.captain) : '';
  const theirs = (...texts: string[]): Row => fullestFit(width, ...texts.map((text) => tint('theirs', text)));
  const captain = theirs(`captain ${scores}`, scores);
  if (!showsOdds) return [theirs(guardCount > 0 ? guards : 'no guards'), captain].slice(-height);

  const gates = influencing(termsFor(battle, section), 'shut').flatMap(({ from }) => from.map(sectionName));
  const isOpenTo = ({ id }: Ninja): boolean => termsOf(battle, { ninja: id, section }).changes.shut === 0;
  const isShut = gates.length > 0 && !readyNinjas(battle).some(isOpenTo);
  const takers = isShut
    ? fullestFit(width, dim(`shut by ${listed(gates)}`), dim('shut'))
    : takersRow(battle, section, ninja, width);
  const hasRoomForBoth = width >= 'captain 30/60, 3 guards'.length;
  return [
    theirs(hasRoomForBoth ? `captain ${scores}${guardCount > 0 ? `, ${guards}` : ''}` : guards),
    takers,
  ].slice(-height);
}

/** `pencilled` is the place of the move that claims it among those pencilled in, from 1. */
export function heldRows(
  helped: number | undefined,
  { width, height }: Area,
  glyphs: Glyphs,
  pencilled?: number,
): Row[] {
  const held = pencilled
    ? strong('accent', `pencil ${pencilled}`)
    : fullestFit(width, dim(`${glyphs.claimed} claimed`), dim('claimed'));
  const help =
    helped !== undefined &&
    fullestFit(width, tint('ours', `helps at ${sectionName(helped)}`), tint('ours', 'helps'));
  return [held, help].slice(0, height);
}

export function openRows(
  battle: Battle,
  section: number,
  focus: Partial<Omit<Focus, 'section'>>,
  inner: Area,
  glyphs: Glyphs,
): Row[] {
  return battle.sections[section].captain
    ? captainsRows(battle, section, focus, inner)
    : questRows(battle, section, focus, inner, glyphs);
}

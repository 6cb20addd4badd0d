import { isRelic, isRole } from '../../../engine/games/battle/effects/list.js';
import type { Fighter } from '../../../engine/games/battle/fighter.js';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import { MAP_SIDE, NEIGHBOURS, sectionName } from '../../../engine/games/battle/grid.js';
import type { Battle, Ninja } from '../../../engine/games/battle/model.js';
import { readyNinjas } from '../../../engine/games/battle/queries.js';
import {
  influencing,
  termsFor,
  termsOf,
  type Influence,
  type Terms,
} from '../../../engine/games/battle/terms.js';
import { sum } from '../../../engine/util/lists.js';
import { counted, signed } from '../../../narration/words.js';
import type { Area } from '../../components/Panel.js';
import { fullestFit } from '../../text/layOut.js';
import { dim, joined, strong, tint, type Row } from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';
import { chanceSpan, type Focus } from './focus.js';
import { takersRow } from './takers.js';

/** All that is written in and around one section. */
export interface CellWords {
  rows: Row[];
  footer?: Row;
}

/** A mark for each guard, or one mark and their number if that would not fit, and then the captain. */
function garrisonRow(opponents: number, captain: Fighter | undefined, width: number, glyphs: Glyphs): Row {
  const leader = captain && strong('theirs', `${glyphs.captain}${formatFighter(captain)}`);
  const guards = captain ? opponents - 1 : opponents;
  const marks = Array<string>(guards).fill(glyphs.guard);
  const beside = (text: string, gap: string): Row =>
    joined([guards > 0 && tint('theirs', text), leader], gap);
  return fullestFit(
    width,
    beside(marks.join(leader ? '' : ' '), ' '),
    beside(marks.join(''), ' '),
    beside(marks.join(''), ''),
    beside(`${glyphs.guard}${guards}`, ' '),
    beside(`${glyphs.guard}${guards}`, ''),
  );
}

/** Arrows to the neighbours that some effects come from, and a word for whatever else does. */
function sourcesText(section: number, influences: Influence[], glyphs: Glyphs): string {
  const arrows = { [-MAP_SIDE]: glyphs.up, [-1]: glyphs.left, 1: glyphs.right, [MAP_SIDE]: glyphs.down };
  const isNextDoor = ({ from }: Influence): boolean =>
    from.length > 0 && from.every((source) => NEIGHBOURS[section].includes(source));
  const near = [...new Set(influences.filter(isNextDoor).flatMap(({ from }) => from))];
  const far = influences
    .filter((one) => !isNextDoor(one))
    .map(({ effect }) => (isRole(effect) ? 'lord' : isRelic(effect) ? 'relic' : 'rule'));
  return [near.map((next) => arrows[next - section]).join(''), ...new Set(far)].filter(Boolean).join(' ');
}

/** What the captain has been given, as performance/ability, and by whom. */
function boostRow(section: number, terms: Terms, width: number, glyphs: Glyphs): Row {
  const causes = [...influencing(terms, 'captainPerformance'), ...influencing(terms, 'captainAbility')];
  if (causes.length === 0) return false;
  const { captainPerformance, captainAbility } = terms.changes;
  const gain = [captainPerformance, captainAbility]
    .map((change) => signed(change).replace(/^0/, '+0'))
    .join('/');
  const sources = sourcesText(section, causes, glyphs);
  const spellings = [
    `includes ${gain} from ${sources}`,
    `incl. ${gain} ${sources}`,
    `incl ${gain} ${sources}`,
    `${gain} ${sources}`,
    gain,
  ];
  return fullestFit(width, ...spellings.map((text) => tint('theirs', text)));
}

/** What a section that is held gives the ninja in focus. */
function flankRow(battle: Battle, held: number, { ninja, section }: Partial<Focus>, width: number): Row {
  if (ninja === undefined || section === undefined || battle.sections[section].playerOwns) return false;
  const flanks = influencing(termsOf(battle, { ninja, section }), 'performance');
  const gain = sum(
    flanks.map(({ from, gives }) => (from.includes(held) ? (gives.performance ?? 0) / from.length : 0)),
  );
  return gain > 0 && fullestFit(width, tint('ours', `${signed(gain)} at ${sectionName(section)}`), false);
}

/** Ninja Quest has no captains, and only one ninja to send. */
function questRows(
  battle: Battle,
  section: number,
  { ninja, showsOdds }: Partial<Focus>,
  inner: Area,
  glyphs: Glyphs,
): Row[] {
  const { numOpponents } = battle.sections[section];
  const count = inner.width >= 18 ? counted(numOpponents, 'foe') : String(numOpponents);
  const chance = showsOdds &&
    ninja !== undefined && { ...chanceSpan(battle, { ninja, section }), bold: true };
  const figures = fullestFit(
    inner.width,
    joined([count, chance], dim(` ${glyphs.dot} `)),
    joined([count, chance], ' '),
  );
  const garrison =
    numOpponents > 0 ? garrisonRow(numOpponents, undefined, Math.min(inner.width, 12), glyphs) : dim('empty');
  return inner.height === 1 ? [figures] : [garrison, figures];
}

/** A captain's scores are those that he would fight the chosen ninja at. */
function captainsWords(
  battle: Battle,
  section: number,
  { ninja, showsOdds }: Partial<Focus>,
  { width, height }: Area,
  glyphs: Glyphs,
): CellWords {
  const terms = ninja === undefined ? termsFor(battle, section) : termsOf(battle, { ninja, section });
  const gates = influencing(termsFor(battle, section), 'shut');
  const isOpenTo = ({ id }: Ninja): boolean => termsOf(battle, { ninja: id, section }).changes.shut === 0;
  const prospects =
    gates.length > 0 && !(showsOdds && readyNinjas(battle).some(isOpenTo))
      ? fullestFit(width, dim(`shut by ${sourcesText(section, gates, glyphs)}`), dim('shut'))
      : showsOdds && takersRow(battle, section, ninja, width, glyphs);
  const garrison = garrisonRow(battle.sections[section].numOpponents, terms.captain, width, glyphs);
  return { rows: [garrison, prospects].slice(0, height), footer: boostRow(section, terms, width, glyphs) };
}

/** `pencilled` is the place of the move that claims it among those pencilled in, from 1. */
export function heldWords(
  battle: Battle,
  section: number,
  focus: Partial<Focus>,
  width: number,
  glyphs: Glyphs,
  pencilled?: number,
): CellWords {
  const held = pencilled
    ? strong('accent', `pencil ${pencilled}`)
    : fullestFit(width, strong('ours', `${glyphs.claimed} CLAIMED`), strong('ours', 'CLAIMED'));
  return { rows: [held], footer: flankRow(battle, section, focus, width) };
}

export function openWords(
  battle: Battle,
  section: number,
  focus: Partial<Omit<Focus, 'section'>>,
  inner: Area,
  glyphs: Glyphs,
): CellWords {
  const words = battle.sections[section].captain
    ? captainsWords(battle, section, focus, inner, glyphs)
    : { rows: questRows(battle, section, focus, inner, glyphs) };
  // In a wide cell one row is enough, which leaves room for the largest pictures.
  return inner.width >= 32 ? { ...words, rows: [joined(words.rows, '  ')] } : words;
}

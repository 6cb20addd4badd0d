import type { Fighter } from '#engine/games/battle/fighter.js';
import { sectionName } from '#engine/games/battle/grid.js';
import type { Battle, Ninja } from '#engine/games/battle/model.js';
import { readyNinjas } from '#engine/games/battle/queries.js';
import { chancesToTake, claimChance, LIKELY } from '#engine/games/battle/sensei/fight.js';
import { influencing, termsFor, termsOf } from '#engine/games/battle/terms.js';
import { nameOf } from '#narration/games/battle/names.js';
import { counted, listed, percent } from '#narration/words.js';
import { fullest } from '#ui/text/fitting.js';
import type { Toned } from '#ui/theme/tones.js';
import type { Focus } from '../focus.js';

// What is written in each section of the grid.

export interface SectionWords {
  /** Those who hold it. A picture takes its place. */
  garrison?: string;
  /** The captain's, as he would fight the chosen ninja. */
  scores?: Fighter;
  /** Who can take it, or that it is held. */
  caption?: Toned;
  /** How good their chances are. */
  sign?: Toned;
  /** In Ninja Quest, the chance of the one ninja who is next. */
  chance?: number;
  isShut?: boolean;
}

/** The sections that have a say in the fight under the cursor. */
export function giversTo(battle: Battle, { ninja, section }: Focus): number[] {
  if (section === undefined || battle.sections[section].playerOwns) return [];
  const { influences } =
    ninja === undefined ? termsFor(battle, section) : termsOf(battle, { ninja, section });
  return influences
    .flatMap(({ from, cancelledBy }) => (cancelledBy ? [] : from))
    .filter((from) => from !== section);
}

/** Those with an even chance or better, or failing that, those with any. */
function takersWords(battle: Battle, section: number, width: number): Pick<SectionWords, 'caption' | 'sign'> {
  const takers = chancesToTake(battle, section);
  if (takers.length === 0) return { caption: { text: fullest(width, 'nobody yet', 'nobody'), tone: 'dim' } };

  const likely = takers.filter(({ chance }) => chance >= LIKELY);
  const named = likely.length > 0 ? likely : takers;
  const names = named.map(({ ninja }) => nameOf(ninja));
  const either = listed(names).replace(' and ', ' or ');
  const wordings = (): string[] => {
    if (likely.length === 0)
      return [`a long shot for ${either}`, `maybe ${either}`, 'a long shot', 'long shot'];
    if (likely.length === 1) return [`${takers.length === 1 ? 'only' : 'likely'} ${either}`, either];
    if (likely.length > 2 && likely.length === readyNinjas(battle).length) return ['anyone'];
    return [either, names.join(', '), `${names.length} ninjas can`, `${names.length} ninjas`];
  };

  const chances = named.map(({ chance }) => chance);
  const [least, most] = [Math.min, Math.max].map((pick) => percent(pick(...chances)));
  const isSure = least === '100%';
  const unsure = likely.length > 0 ? 'accent' : 'theirs';
  const tone = isSure ? 'ours' : unsure;
  const spread = least === most ? most : `${least.slice(0, -1)}-${most}`;
  return {
    caption: { text: fullest(width, ...wordings()), tone },
    sign: { text: isSure ? 'sure' : spread, tone },
  };
}

/** These are the slow part of a board, and stay the same as the cursor moves. */
const known = new WeakMap<Battle, Map<string, SectionWords>>();

function captainsWords(battle: Battle, section: number, width: number): SectionWords {
  const ofBattle = known.get(battle) ?? new Map<string, SectionWords>();
  known.set(battle, ofBattle);
  const key = `${section} ${width}`;
  const words = ofBattle.get(key) ?? shutWords(battle, section, width) ?? takersWords(battle, section, width);
  ofBattle.set(key, words);
  return words;
}

function shutWords(battle: Battle, section: number, width: number): SectionWords | undefined {
  const gates = influencing(termsFor(battle, section), 'shut').flatMap(({ from }) => from.map(sectionName));
  const isOpenTo = ({ id }: Ninja): boolean => termsOf(battle, { ninja: id, section }).changes.shut === 0;
  if (gates.length === 0 || readyNinjas(battle).some(isOpenTo)) return undefined;
  return { isShut: true, caption: { text: fullest(width, `shut by ${listed(gates)}`, 'shut'), tone: 'dim' } };
}

export function openWords(
  battle: Battle,
  section: number,
  { ninja, showsOdds }: Focus,
  width: number,
): SectionWords {
  const { numOpponents, captain } = battle.sections[section];
  if (!captain) {
    if (numOpponents === 0)
      return { garrison: 'empty', caption: { text: fullest(width - 5, 'no fight', 'free'), tone: 'ours' } };
    return {
      garrison: fullest(
        width,
        counted(numOpponents, 'opponent'),
        `${numOpponents} to beat`,
        `beat ${numOpponents}`,
      ),
      chance: showsOdds && ninja !== undefined ? claimChance(battle, { ninja, section }) : undefined,
    };
  }
  const words = captainsWords(battle, section, width);
  return {
    ...((showsOdds || words.isShut) && words),
    garrison:
      numOpponents > 1 ? counted(numOpponents - 1, 'guard') : fullest(width, 'captain alone', 'no guards'),
    scores: (ninja === undefined ? termsFor(battle, section) : termsOf(battle, { ninja, section })).captain,
  };
}

/** `helped` is the section whose fight it bears on, and `pencilled` the place of its move among those in pencil. */
export function heldWords(width: number, tick: string, helped?: number, pencilled?: number): SectionWords {
  const held: Toned = pencilled
    ? { text: `pencil ${pencilled}`, tone: 'accent' }
    : { text: fullest(width, `${tick} claimed`, 'claimed'), tone: 'ours' };
  const help = helped !== undefined && fullest(width, `helps at ${sectionName(helped)}`, 'helps');
  return { caption: held, sign: help ? { text: help, tone: 'ours' } : undefined };
}

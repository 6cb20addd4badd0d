import { formatFighters, formatInFull } from '#engine/games/battle/fighters.js';
import { SECTION_COUNT } from '#engine/games/battle/grid.js';
import type { Battle, Ninja } from '#engine/games/battle/model.js';
import { hasEffects } from '#engine/games/battle/queries.js';
import { oddsOn, type FightOdds } from '#engine/games/battle/sensei/fight.js';
import { termsOf } from '#engine/games/battle/terms.js';
import { memoize } from '#engine/util/memoize.js';

/** What the solver needs to know of one visit. */
export interface Fight extends FightOdds {
  splash: number;
}

/** One ninja's, by the sections held and the section, and then by the opponents left. Null where it is shut. */
type FightTable = ((Fight | null)[] | undefined)[];

const MASKS = 1 << SECTION_COUNT;

/** A choice on the road changes one ninja at most, so the others' fights at that castle are kept. */
const tableFor = memoize(
  24,
  (castle: string, ninja: Ninja) => `${castle} ${formatInFull(ninja)}`,
  (): FightTable => new Array(MASKS * SECTION_COUNT),
);

/** All that a battle's fights depend on, apart from the team. */
export function castleKey({ map, effects, sections }: Battle): string {
  return [map.sections, effects, formatFighters(sections.flatMap((section) => section.captain ?? []))].join(
    ' ',
  );
}

/** Every visit that a battle can come to, worked out on demand. Terms depend only on which sections are held. */
export class Fights {
  private readonly tables: FightTable[];
  /** With no effect in play, what is held makes no difference. */
  readonly areIndependent: boolean;

  constructor(readonly battle: Battle) {
    const castle = castleKey(battle);
    this.tables = battle.originalTeam.map((ninja) => tableFor(castle, ninja));
    this.areIndependent = !hasEffects(battle);
  }

  /** `held` is a mask of sections, and `ninja` counts from 0. */
  at(held: number, section: number, ninja: number, opponents: number): Fight | null {
    const mask = this.areIndependent ? 0 : held;
    const row = (this.tables[ninja][mask * SECTION_COUNT + section] ??= []);
    const fight = row[opponents];
    return fight === undefined ? (row[opponents] = this.workOut(mask, section, ninja, opponents)) : fight;
  }

  private workOut(held: number, section: number, ninja: number, opponents: number): Fight | null {
    const sections = this.battle.sections.map(({ captain, numOpponents }, index) => ({
      captain,
      numOpponents: index === section ? opponents : numOpponents,
      playerOwns: (held & (1 << index)) !== 0,
    }));
    const terms = termsOf({ ...this.battle, sections }, { ninja: ninja + 1, section });
    if (terms.changes.shut > 0) return null;
    const { claims, falls } = oddsOn(terms);
    return { claims, falls, splash: terms.changes.splash };
  }
}

import { SECTION_COUNT } from '../../battle/grid.js';
import { TEAM_SIZE, type Battle } from '../../battle/model.js';
import { hasEffects } from '../../battle/queries.js';
import { oddsOn, type FightOdds } from '../../battle/sensei/fight.js';
import { termsOf } from '../../battle/terms.js';

/** What the solver needs to know of one visit. */
export interface Fight extends FightOdds {
  splash: number;
}

const MASKS = 1 << SECTION_COUNT;

/** Every visit that a battle can come to, worked out on demand. Terms depend only on which sections are held. */
export class Fights {
  /** By the sections held, the section, the ninja, and then the opponents left. Null where it is shut. */
  private readonly known: ((Fight | null)[] | undefined)[] = new Array(MASKS * SECTION_COUNT * TEAM_SIZE);
  private readonly boards = new Map<number, Battle>();
  /** With no effect in play, what is held makes no difference. */
  private readonly mattering: number;

  constructor(readonly battle: Battle) {
    this.mattering = hasEffects(battle) ? MASKS - 1 : 0;
  }

  /** `held` is a mask of sections, and `ninja` counts from 0. */
  at(held: number, section: number, ninja: number, opponents: number): Fight | null {
    const mask = held & this.mattering;
    const row = (this.known[(mask * SECTION_COUNT + section) * TEAM_SIZE + ninja] ??= []);
    const fight = row[opponents];
    return fight === undefined ? (row[opponents] = this.workOut(mask, section, ninja, opponents)) : fight;
  }

  private workOut(held: number, section: number, ninja: number, numOpponents: number): Fight | null {
    const board = this.boardFor(held);
    const sections = board.sections.with(section, { ...board.sections[section], numOpponents });
    const terms = termsOf({ ...board, sections }, { ninja: ninja + 1, section });
    if (terms.changes.shut > 0) return null;
    const { claims, falls } = oddsOn(terms);
    return { claims, falls, splash: terms.changes.splash };
  }

  private boardFor(held: number): Battle {
    const board = this.boards.get(held) ?? {
      ...this.battle,
      sections: this.battle.sections.map((section, index) => ({
        ...section,
        playerOwns: (held & (1 << index)) !== 0,
      })),
    };
    this.boards.set(held, board);
    return board;
  }
}

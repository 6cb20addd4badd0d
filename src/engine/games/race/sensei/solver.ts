import { BOARD_SPACES } from '#engine/games/trail/model.js';
import { DIE_FACES } from '#engine/luck/dice.js';
import { checkpoint } from '#engine/util/checkpoint.js';
import { clamp, range, sum } from '#engine/util/lists.js';
import { memoize } from '#engine/util/memoize.js';
import { dieLeft, worthOf } from '../board.js';
import { FINISH_WORTH, TOLL, UNIT, type Race } from '../model.js';

/** A chance that is not certain stays this far from 0 and 1, so that rounding never makes it look so. */
const DOUBT = 1e-13;

function uncertain(chance: number): number {
  return chance === 0 || chance === 1 ? chance : clamp(chance, DOUBT, 1 - DOUBT);
}

/** Exact for two players. All is seen by the player to move: `mine` and `theirs` are spaces, and `lead` is in units. */
class Solver {
  /** By both spaces and who is first, then by lead and the die left. Each holds 1 more than its chance, or 0 if unknown. */
  private readonly tables: Float64Array[] = [];
  /** By space, the most that the spaces beyond can still bring, and cost. */
  private readonly gains: number[];
  private readonly losses: number[];

  constructor(private readonly board: number[]) {
    const beyond = (value: (worth: number) => number): number[] =>
      range(BOARD_SPACES + 1).map((space) => sum(board.slice(space).map(value)));
    this.gains = beyond((worth) => Math.max(0, worth) + 2 * TOLL).map((gain) => gain + FINISH_WORTH);
    this.losses = beyond((worth) => Math.max(0, -worth));
  }

  afterTaking(
    mine: number,
    theirs: number,
    isFirst: boolean,
    lead: number,
    face: number,
    left: number,
  ): number {
    const space = Math.min(mine + face, BOARD_SPACES);
    const toll = space === theirs && space < BOARD_SPACES ? 2 * TOLL : 0;
    const next = lead + worthOf(this.board, space) + toll;
    if (!isFirst && Math.max(space, theirs) === BOARD_SPACES) return (Math.sign(next) + 1) / 2;
    return 1 - this.beforeRolling(theirs, space, !isFirst, -next, left);
  }

  beforeRolling(mine: number, theirs: number, isFirst: boolean, lead: number, left: number): number {
    const canRise = this.gains[mine] + this.losses[theirs];
    const canFall = this.gains[theirs] + this.losses[mine];
    if (lead > canFall || lead < -canRise) return Number(lead > 0);

    const pair = (mine * (BOARD_SPACES + 1) + theirs) * 2 + Number(isFirst);
    const table = (this.tables[pair] ??= new Float64Array((canRise + canFall + 1) * DIE_FACES));
    const index = (lead + canRise) * DIE_FACES + left - 1;
    if (table[index] > 0) return table[index] - 1;
    checkpoint();

    // Only a player in the first round stands on 0, and rolls both dice.
    const [lowest, highest] = mine === 0 ? [1, DIE_FACES] : [left, left];
    let total = 0;
    for (let first = lowest; first <= highest; first++) {
      for (let second = 1; second <= DIE_FACES; second++) {
        total += Math.max(
          this.afterTaking(mine, theirs, isFirst, lead, first, second),
          this.afterTaking(mine, theirs, isFirst, lead, second, first),
        );
      }
    }
    table[index] = 1 + uncertain(total / (DIE_FACES * (highest - lowest + 1)));
    return table[index] - 1;
  }
}

const solverFor = memoize(
  1,
  (board: number[]) => board.join(),
  (board) => new Solver(board),
);

/** The first seat's chance before any die is rolled. A tie counts half. */
export function openingChance(board: number[]): number {
  return solverFor(board).beforeRolling(0, 0, true, 0, 1);
}

/** Each seat's chance once the player to move has taken `face`. */
export function exactChances({ board, boardSpace, score, seat, hand }: Race, face: number): number[] {
  const other = 1 - seat;
  const lead = Math.round((score[seat] - score[other]) / UNIT);
  const chance = solverFor(board).afterTaking(
    boardSpace[seat],
    boardSpace[other],
    seat === 0,
    lead,
    face,
    dieLeft(hand, face),
  );
  return seat === 0 ? [chance, 1 - chance] : [1 - chance, chance];
}

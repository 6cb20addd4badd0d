import { TEAM_SIZE, type Ninja } from '#engine/games/battle/model.js';
import { NINJAS_IN, settle } from '#engine/games/battle/sensei/chances.js';
import { fightOdds, type FightOdds } from '#engine/games/battle/sensei/fight.js';
import { checkpoint } from '#engine/util/checkpoint.js';
import { range } from '#engine/util/lists.js';
import { fightsIn, lowered, rankOf, reachableLayouts, type Layout, type Reachable } from './layouts.js';

/** The most states (a layout with a set of standing ninjas) that Sensei will solve. */
const QUEST_STATE_BUDGET = 1_500_000;

const TEAMS = 1 << TEAM_SIZE;

/**
 * Best-play chances of Ninja Quest, for one position and all that can follow it.
 *
 * A section free of opponents is a place to pass, which lets the player choose who fights next, so the turn
 * is no part of the state. Until then the first standing ninja must fight.
 */
export class QuestSolver {
  private readonly rows = new Map<number, number>();
  private readonly values: Float64Array;
  /** By opponents, then ninja. */
  private readonly odds: FightOdds[][] = [];

  /** Solves the position, unless that is beyond the budget. `standing` is a mask of ninjas. */
  static solve(team: Ninja[], layout: Layout, standing: number): QuestSolver | undefined {
    const masks = range(TEAMS).filter((mask) => mask > 0 && (mask & standing) === mask);
    const masksBySize = range(TEAM_SIZE + 1).map((size) => masks.filter((mask) => NINJAS_IN[mask] <= size));
    const count = (size: number): number => masksBySize[size].length;
    const layouts = reachableLayouts(layout, NINJAS_IN[standing], count, QUEST_STATE_BUDGET);
    return layouts && new QuestSolver(team, standing, layouts, masksBySize);
  }

  private constructor(
    private readonly team: Ninja[],
    private readonly standing: number,
    private readonly layouts: Reachable[],
    masksBySize: number[][],
  ) {
    this.values = new Float64Array(layouts.length * TEAMS);
    for (const [row, { layout, rank, standing: most }] of layouts.entries()) {
      // A solver that is stopped is never made, so nobody can read its unfinished table.
      checkpoint();
      this.rows.set(rank, row);
      this.solveLayout(layout, row, masksBySize[most], most === 1);
    }
  }

  covers(layout: Layout, standing: number): boolean {
    const row = this.rows.get(rankOf(layout));
    return (
      row !== undefined &&
      (standing & this.standing) === standing &&
      NINJAS_IN[standing] <= this.layouts[row].standing
    );
  }

  value(layout: Layout, standing: number): number {
    return this.values[this.rowOf(layout) * TEAMS + standing];
  }

  /** The chance to win if ninja `id` now fights a section of `opponents`. */
  valueOfFight(layout: Layout, standing: number, id: number, opponents: number): number {
    const outcomes = this.outcomeRows(layout, layout.indexOf(opponents), NINJAS_IN[standing] === 1);
    return this.expect(outcomes, this.oddsAgainst(opponents)[id - 1], standing, 1 << (id - 1));
  }

  /** Layouts come lowest first and masks smallest first, so every value needed here is already known. */
  private solveLayout(layout: Layout, row: number, masks: number[], isLastStand: boolean): void {
    const fights = fightsIn(layout).map((place) => ({
      outcomes: this.outcomeRows(layout, place, isLastStand),
      odds: this.oddsAgainst(layout[place]),
    }));
    for (const standing of masks) {
      const fighters = layout[0] > 0 ? standing & -standing : standing;
      // Any guard might fall to one blow, so a chance too small for a float is still not zero.
      let best = fights.length === 0 ? 1 : Number.MIN_VALUE;
      for (let ninja = 0; ninja < TEAM_SIZE; ninja++) {
        if ((fighters & (1 << ninja)) === 0) continue;
        for (let index = 0; index < fights.length; index++) {
          const fight = fights[index];
          best = Math.max(best, this.expect(fight.outcomes, fight.odds[ninja], standing, 1 << ninja));
        }
      }
      this.values[row * TEAMS + standing] = best;
    }
  }

  private expect(outcomes: number[], odds: FightOdds, standing: number, fighter: number): number {
    const { claims, falls } = odds;
    const claimed = this.values[outcomes[falls.length] * TEAMS + standing];
    let win = claims * claimed;
    let loss = claims * (1 - claimed);
    for (let kills = 0; kills < falls.length; kills++) {
      const value = this.values[outcomes[kills] * TEAMS + (standing ^ fighter)];
      win += falls[kills] * value;
      loss += falls[kills] * (1 - value);
    }
    return settle(win, loss);
  }

  /** The rows reached by 0, 1, 2, ... kills at `place`. Once the last ninja falls any row will do, as all are 0. */
  private outcomeRows(layout: Layout, place: number, isLastStand: boolean): number[] {
    const rows = [];
    for (let left = layout[place]; left >= 0; left--)
      rows.push(isLastStand && left > 0 ? 0 : this.rowOf(lowered(layout, place, left)));
    return rows;
  }

  private rowOf(layout: Layout): number {
    return this.rows.get(rankOf(layout)) ?? 0;
  }

  private oddsAgainst(opponents: number): FightOdds[] {
    return (this.odds[opponents] ??= this.team.map((ninja) => fightOdds(ninja, opponents)));
  }
}

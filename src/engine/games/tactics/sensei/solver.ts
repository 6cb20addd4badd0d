import { NEIGHBOURS, SECTION_COUNT } from '#engine/games/battle/grid.js';
import { TEAM_SIZE, type Battle, type BattleMove } from '#engine/games/battle/model.js';
import {
  movesAfterToday,
  readyNinjas,
  standingNinjas,
  unclaimedSections,
} from '#engine/games/battle/queries.js';
import { maskOf, NINJAS_IN, settle } from '#engine/games/battle/sensei/chances.js';
import { felledBy } from '#engine/games/battle/terms.js';
import { checkpoint } from '#engine/util/checkpoint.js';
import { sum } from '#engine/util/lists.js';
import type { Fights } from './fights.js';
import type { Option, Policy } from './policies.js';
import { UNKNOWN, type ValueTable } from './valueTable.js';
import type { Worth } from './worth.js';

/**
 * The values of one Tactics deal, worked out on demand and remembered: by best play, or by a given policy.
 *
 * A state is the opponents left in each section, the ninjas that can still move `today`, and those that can
 * move `tomorrow` (none, on the last day). The two sets are bit masks.
 */
export class TacticsSolver {
  /** What one opponent in each section adds to `layout`, a number with one digit per section. */
  private readonly strides: number[] = [];

  // The board under search. A move changes it and puts it back, which spares millions of copies.
  private counts: number[] = [];
  private layout = 0;
  private held = 0;
  private unclaimed = 0;

  /** Takes `table` over. Lending one to each solver in turn keeps a run of deals from piling up garbage. */
  constructor(
    private readonly fights: Fights,
    private readonly table: ValueTable,
    private readonly worth: Worth,
    private readonly policy?: Policy,
  ) {
    table.clear();
    let stride = 1;
    for (const opponents of fights.battle.map.sections) {
      this.strides.push(stride);
      stride *= opponents + 1;
    }
  }

  value(battle: Battle): number {
    return this.search(...this.load(battle));
  }

  valueOfMove(battle: Battle, move: BattleMove): number {
    const [today, tomorrow] = this.load(battle);
    if (move.type === 'endDay') return this.search(0, tomorrow);
    return this.send(move.ninja - 1, move.section, today, tomorrow, 0);
  }

  private load(battle: Battle): [today: number, tomorrow: number] {
    this.counts = battle.sections.map((section) => section.numOpponents);
    this.layout = sum(this.counts.map((count, section) => count * this.strides[section]));
    this.held = sum(this.counts.map((count, section) => (count === 0 ? 1 << section : 0)));
    this.unclaimed = unclaimedSections(battle).length;
    return [maskOf(readyNinjas(battle)), movesAfterToday(battle) > 0 ? maskOf(standingNinjas(battle)) : 0];
  }

  private search(today: number, tomorrow: number): number {
    const { byOpen, mustHold } = this.worth;
    const now = mustHold === undefined || this.counts[mustHold] === 0 ? byOpen[this.unclaimed] : 0;
    const ceiling = this.ceilingWith(today, tomorrow);
    if ((today | tomorrow) === 0 || ceiling === now) return now;
    if (today === 0) return this.search(tomorrow, 0);

    const key = (((this.layout << TEAM_SIZE) | today) << TEAM_SIZE) | tomorrow;
    const known = this.table.get(key);
    if (known !== UNKNOWN) return known;
    // Only finished values are in the table, and `load` sets up the board afresh.
    checkpoint();
    const value = this.policy
      ? this.follow(this.policy, today, tomorrow)
      : this.best(today, tomorrow, ceiling);
    this.table.add(key, value);
    return value;
  }

  /** The worth of claiming a section with every move that is left, but for those `wasted`. */
  private ceilingWith(today: number, tomorrow: number, wasted: number = 0): number {
    const moves = NINJAS_IN[today] + NINJAS_IN[tomorrow] - wasted;
    return this.worth.byOpen[Math.max(0, this.unclaimed - moves)];
  }

  private best(today: number, tomorrow: number, ceiling: number): number {
    // Ending the day is a move like any other.
    let best = this.search(0, tomorrow);
    // If no move can be spared and no fight bears on another, it makes no difference who goes first.
    const isOneFirstEnough = this.fights.areIndependent && this.ceilingWith(today, tomorrow, 1) === 0;
    // Dealt teams have their hardest hitters last, and a good move found early cuts the rest short.
    for (let ninja = TEAM_SIZE - 1; ninja >= 0; ninja--) {
      if ((today & (1 << ninja)) === 0) continue;
      for (let section = 0; section < SECTION_COUNT && best < ceiling; section++) {
        if (this.counts[section] > 0) best = Math.max(best, this.send(ninja, section, today, tomorrow, best));
      }
      if (isOneFirstEnough) break;
    }
    return best;
  }

  private follow(policy: Policy, today: number, tomorrow: number): number {
    const options: Option[] = [];
    for (let ninja = 0; ninja < TEAM_SIZE; ninja++) {
      for (let section = 0; section < SECTION_COUNT && (today & (1 << ninja)) !== 0; section++) {
        const fight =
          this.counts[section] > 0 && this.fights.at(this.held, section, ninja, this.counts[section]);
        if (fight) options.push({ ninja, section, claims: fight.claims });
      }
    }
    if (options.length === 0) return this.search(0, tomorrow);
    const picks = policy(options);
    return (
      sum(picks.map(({ ninja, section }) => this.send(ninja, section, today, tomorrow, 0))) / picks.length
    );
  }

  /**
   * The value of a move, or 0 once it is clear that it is below `toBeat`. More kills never leave us worse off,
   * so the outcomes are tried best first, and each bounds all those that are left.
   */
  private send(ninja: number, section: number, today: number, tomorrow: number, toBeat: number): number {
    const opponents = this.counts[section];
    const fight = this.fights.at(this.held, section, ninja, opponents);
    if (!fight) return 0;
    // Falling to a lone captain gains nothing over staying at home.
    if (toBeat > 0 && opponents === 1 && fight.claims === 0) return 0;
    const others = ~(1 << ninja);
    const mostIfClaimed = this.ceilingWith(today, tomorrow);
    const mostIfFallen = this.ceilingWith(today & others, tomorrow & others);
    if (toBeat > 0 && fight.claims * mostIfClaimed + (1 - fight.claims) * mostIfFallen < toBeat) return 0;
    let win = 0;
    let loss = 0;
    for (let kills = opponents; kills >= 0; kills--) {
      const isClaim = kills === opponents;
      const chance = isClaim ? fight.claims : fight.falls[kills];
      if (chance === 0) continue;
      this.kill(section, kills);
      const value = isClaim
        ? this.afterClaim(section, fight.splash, today & others, tomorrow)
        : this.search(today & others, tomorrow & others);
      this.kill(section, -kills);
      win += chance * value;
      loss += chance * (1 - value);
      if (toBeat > 0 && win + (1 - win - loss) * Math.min(value, mostIfFallen) < toBeat) return 0;
    }
    return settle(win, loss);
  }

  private afterClaim(section: number, splash: number, today: number, tomorrow: number): number {
    if (splash > 0) return this.afterSplash(section, splash, today, tomorrow);
    this.held ^= 1 << section;
    this.unclaimed--;
    const value = this.search(today, tomorrow);
    this.unclaimed++;
    this.held ^= 1 << section;
    return value;
  }

  private afterSplash(section: number, splash: number, today: number, tomorrow: number): number {
    const felled = NEIGHBOURS[section].map((next) => felledBy(splash, this.counts[next]));
    felled.forEach((guards, index) => this.kill(NEIGHBOURS[section][index], guards));
    const value = this.afterClaim(section, 0, today, tomorrow);
    felled.forEach((guards, index) => this.kill(NEIGHBOURS[section][index], -guards));
    return value;
  }

  private kill(section: number, opponents: number): void {
    this.counts[section] -= opponents;
    this.layout -= opponents * this.strides[section];
  }
}

import { range, sum } from '../../../util/lists.js';
import { SECTION_COUNT, TEAM_SIZE, type Battle, type BattleMove } from '../../battle/model.js';
import { movesAfterToday, readyNinjas, standingNinjas, unclaimedSections } from '../../battle/queries.js';
import { maskOf, NINJAS_IN, settle } from '../../battle/sensei/chances.js';
import { fightOdds, type FightOdds } from '../../battle/sensei/fight.js';
import { UNKNOWN, type ValueTable } from './valueTable.js';

/**
 * Best-play chances of one Tactics deal, worked out on demand and remembered.
 *
 * A state is the opponents left in each section, the ninjas that can still move `today`, and those that can
 * move `tomorrow` (none, on the last day). The two sets are bit masks.
 */
export class TacticsSolver {
  /** By section, opponents left, then ninja. */
  private readonly odds: FightOdds[][][];
  /** What one opponent in each section adds to `layout`, a number with one digit per section. */
  private readonly strides: number[] = [];

  // The board under search. A move changes it and puts it back, which spares millions of copies.
  private counts: number[] = [];
  private layout = 0;
  private unclaimed = 0;

  /** Takes `table` over. Lending one to each solver in turn keeps a run of deals from piling up garbage. */
  constructor(
    { map, sections, originalTeam }: Battle,
    private readonly table: ValueTable,
  ) {
    table.clear();
    let stride = 1;
    for (const opponents of map.sections) {
      this.strides.push(stride);
      stride *= opponents + 1;
    }
    this.odds = sections.map(({ captain }, section) =>
      range(map.sections[section] + 1).map((left) =>
        originalTeam.map((ninja) => fightOdds(ninja, left, captain)),
      ),
    );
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
    this.unclaimed = unclaimedSections(battle).length;
    return [maskOf(readyNinjas(battle)), movesAfterToday(battle) > 0 ? maskOf(standingNinjas(battle)) : 0];
  }

  private search(today: number, tomorrow: number): number {
    if (this.unclaimed === 0) return 1;
    if (NINJAS_IN[today] + NINJAS_IN[tomorrow] < this.unclaimed) return 0;
    if (today === 0) return this.search(tomorrow, 0);

    const key = (((this.layout << TEAM_SIZE) | today) << TEAM_SIZE) | tomorrow;
    const known = this.table.get(key);
    if (known !== UNKNOWN) return known;

    // Ending the day is a move like any other.
    let best = this.search(0, tomorrow);
    // Dealt teams have their hardest hitters last, and a good move found early cuts the rest short.
    for (let ninja = TEAM_SIZE - 1; ninja >= 0; ninja--) {
      if ((today & (1 << ninja)) === 0) continue;
      for (let section = 0; section < SECTION_COUNT && best < 1; section++) {
        if (this.counts[section] > 0) best = Math.max(best, this.send(ninja, section, today, tomorrow, best));
      }
    }
    this.table.add(key, best);
    return best;
  }

  /**
   * The value of a move, or 0 once it is clear that it is below `toBeat`. More kills never leave us worse off,
   * so the outcomes are tried best first, and each bounds all those that are left.
   */
  private send(ninja: number, section: number, today: number, tomorrow: number, toBeat: number): number {
    const opponents = this.counts[section];
    const { claims, falls } = this.odds[section][opponents][ninja];
    const others = ~(1 << ninja);
    const { layout, unclaimed } = this;
    let win = 0;
    let loss = 0;
    let isBeaten = false;
    for (let kills = opponents; kills >= 0 && !isBeaten; kills--) {
      const isClaim = kills === opponents;
      const chance = isClaim ? claims : falls[kills];
      if (chance === 0) continue;
      this.counts[section] = opponents - kills;
      this.layout = layout - kills * this.strides[section];
      this.unclaimed = isClaim ? unclaimed - 1 : unclaimed;
      const value = this.search(today & others, isClaim ? tomorrow : tomorrow & others);
      win += chance * value;
      loss += chance * (1 - value);
      isBeaten = win + (1 - win - loss) * value < toBeat;
    }
    this.counts[section] = opponents;
    this.layout = layout;
    this.unclaimed = unclaimed;
    return isBeaten ? 0 : settle(win, loss);
  }
}

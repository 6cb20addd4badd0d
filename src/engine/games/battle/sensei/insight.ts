import { maxBy } from '../../../util/lists.js';
import type { Battle, BattleMove, Ninja, Send } from '../model.js';
import { hasRule, readyNinjas, standingNinjas } from '../queries.js';
import type { Insight } from '../review.js';
import { afterLikeliest, afterSuccess } from '../rules.js';
import { termsOf } from '../terms.js';
import { claimChance } from './fight.js';

/** A smaller gap explains little. */
const TELLING = 0.05;
const STRIKING = 0.2;

interface PlannedFight {
  move: Send;
  /** The position that it is fought from. */
  at: Battle;
}

function fightsOf(battle: Battle, [move, ...rest]: BattleMove[]): PlannedFight[] {
  if (!move) return [];
  const later = rest.length > 0 ? fightsOf(afterLikeliest(battle, move), rest) : [];
  return move.type === 'send' ? [{ move, at: battle }, ...later] : later;
}

function insight(kind: Insight['kind'], { move, at }: PlannedFight, from: number): Insight {
  return { kind, ninja: move.ninja, section: move.section, from, to: claimChance(at, move) };
}

function widest(insights: Insight[], least: number): Insight | undefined {
  const telling = insights.filter(({ from, to }) => to - from >= least);
  return telling.length > 0 ? maxBy(telling, ({ from, to }) => to - from) : undefined;
}

/** How much a fight needs the ninja who is planned for it. `others` are those who could stand in. */
function need(fight: PlannedFight, others: Ninja[]): Insight {
  const { move, at } = fight;
  const chances = others
    .filter(({ id }) => id !== move.ninja)
    .map(({ id }) => claimChance(at, { ...move, ninja: id }));
  return insight('needs', fight, Math.max(0, ...chances));
}

function clearing(battle: Battle, move: Send): Insight | undefined {
  const lone = { ...battle.sections[move.section], numOpponents: 1 };
  const at = { ...battle, sections: battle.sections.with(move.section, lone) };
  const followers = standingNinjas(battle).filter(({ id }) => id !== move.ninja);
  const fights = followers.map(({ id }) => ({ move: { ...move, ninja: id }, at }));
  return widest(
    fights.map((fight) => insight('clears', fight, claimChance(battle, fight.move))),
    TELLING,
  );
}

function lifting(battle: Battle, move: Send, later: PlannedFight[]): Insight | undefined {
  const at = afterSuccess(battle, move);
  const now = (fight: PlannedFight): number => claimChance(battle, fight.move);
  const touched = later.filter(
    (fight) => JSON.stringify(termsOf(battle, fight.move)) !== JSON.stringify(termsOf(at, fight.move)),
  );
  return (
    widest(
      later.map((fight) => insight('lifts', { ...fight, at }, now(fight))),
      TELLING,
    ) ??
    widest(
      touched.map((fight) => insight('leadsTo', fight, now(fight))),
      TELLING,
    )
  );
}

/** Why the first move of a line is good: what it brings about, and whom it keeps back. */
export function reasonsFor(battle: Battle, line: BattleMove[]): Insight[] {
  const [move] = line;
  const fights = fightsOf(battle, line);
  if (!hasRule(battle, 'freeOrder') || fights.length === 0) return [];
  if (move.type === 'endDay') {
    const tomorrow = fights.filter((fight) => battle.sent.includes(fight.move.ninja));
    return [
      widest(
        tomorrow.map((fight) => need(fight, readyNinjas(battle))),
        TELLING,
      ) ?? [],
    ].flat();
  }

  const [first, ...later] = fights;
  const gain = claimChance(battle, move) < 0.5 ? clearing(battle, move) : lifting(battle, move, later);
  const tempting = later.filter(
    ({ move: { ninja }, at }) =>
      ninja !== move.ninja &&
      at.day === battle.day &&
      claimChance(battle, { ...move, ninja }) >= claimChance(battle, move),
  );
  return [
    gain ?? widest([need(first, readyNinjas(battle))], STRIKING) ?? [],
    widest(
      tempting.map((fight) => need(fight, readyNinjas(battle))),
      STRIKING,
    ) ?? [],
  ].flat();
}

/** What a mistake threw away, by comparison with a better line from the same position. */
export function lossFrom(battle: Battle, mistake: BattleMove, line: BattleMove[]): Insight | undefined {
  const fights = fightsOf(battle, line);
  if (mistake.type === 'endDay') return undefined;
  const played = claimChance(battle, mistake);
  const hers = fights.find(
    ({ move, at }) =>
      move.ninja === mistake.ninja && move.section !== mistake.section && at.day === battle.day,
  );
  const there = fights.findLast(({ move }) => move.section === mistake.section);
  const gaps = [
    ...(there && played > 0 ? [insight('instead', there, played)] : []),
    ...(hers && hasRule(battle, 'freeOrder') ? [need(hers, readyNinjas(hers.at))] : []),
  ];
  const standIn =
    hers && there && there.move.ninja !== mistake.ninja && played > 0
      ? insight('spares', there, played)
      : undefined;
  const putOff = played > 0 ? reasonsFor(battle, line).find(({ kind }) => kind !== 'needs') : undefined;
  const loss = widest(gaps, TELLING / 5) ?? standIn ?? putOff;
  return loss && { ...loss, isLater: claimChance(battle, loss) !== loss.to };
}

import { maxBy } from '#engine/util/lists.js';
import type { Battle, BattleMove, Ninja, Send } from '../model.js';
import { hasRule, movesAfterToday, readyNinjas, standingNinjas } from '../queries.js';
import type { Insight } from '../review.js';
import { afterLikeliest, afterSuccess } from '../rules.js';
import { termsOf } from '../terms.js';
import { claimChance, oddsOfSending } from './fight.js';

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

function isReady(battle: Battle, id: number): boolean {
  return readyNinjas(battle).some((ninja) => ninja.id === id);
}

/** `battle` is the board that the player is to hold it against. */
function insight(kind: Insight['kind'], battle: Battle, { move, at }: PlannedFight, from: number): Insight {
  const to = claimChance(at, move);
  const isLater = !isReady(battle, move.ninja) || claimChance(battle, move) !== to;
  return { kind, ninja: move.ninja, section: move.section, from, to, isLater };
}

function widest(insights: Insight[], least: number): Insight | undefined {
  const telling = insights.filter(({ from, to }) => to - from >= least);
  return telling.length > 0 ? maxBy(telling, ({ from, to }) => to - from) : undefined;
}

function bestOf(ninjas: Ninja[], battle: Battle, section: number): number {
  return Math.max(0, ...ninjas.map(({ id }) => claimChance(battle, { ninja: id, section })));
}

/** The board on which a section is easiest: its guards are gone, and all else is held. */
function atItsWeakest(battle: Battle, section: number): Battle {
  const sections = battle.sections.map((each, index) =>
    index === section ? { ...each, numOpponents: 1 } : { ...each, numOpponents: 0, playerOwns: true },
  );
  return { ...battle, sections };
}

/** How much a fight needs the ninja who is planned for it, when anyone who can move now could stand in. */
function need(battle: Battle, fight: PlannedFight): Insight {
  const { ninja, section } = fight.move;
  const others = readyNinjas(battle).filter(({ id }) => id !== ninja);
  const needed = insight('needs', battle, fight, bestOf(others, fight.at, section));
  const isLater = needed.isLater || needed.from !== bestOf(others, battle, section);
  return {
    ...needed,
    isLater,
    isForNow: needed.from === 0 && bestOf(others, atItsWeakest(battle, section), section) > 0,
  };
}

/** What a move would do for another fight, if it left the board `at`. Her own next move is tomorrow. */
function gainFrom(kind: 'clears' | 'lifts', battle: Battle, move: Send, fight: PlannedFight): Insight {
  const { ninja } = fight.move;
  const gain = insight(kind, battle, fight, claimChance(battle, fight.move));
  return { ...gain, isLater: ninja === move.ninja || !isReady(battle, ninja) };
}

function clearing(battle: Battle, move: Send): Insight | undefined {
  const { claims, falls } = oddsOfSending(battle, move);
  const canReachCaptain = claims > 0 || falls[falls.length - 1] > 0;
  if (!canReachCaptain) return undefined;
  const lone = { ...battle.sections[move.section], numOpponents: 1 };
  const at = { ...battle, sections: battle.sections.with(move.section, lone) };
  const withMoves = movesAfterToday(battle) > 0 ? standingNinjas(battle) : readyNinjas(battle);
  const followers = withMoves.filter(({ id }) => id !== move.ninja);
  return widest(
    followers.map(({ id }) => gainFrom('clears', battle, move, { move: { ...move, ninja: id }, at })),
    TELLING,
  );
}

function lifting(battle: Battle, move: Send, later: PlannedFight[]): Insight | undefined {
  const at = afterSuccess(battle, move);
  const touched = later.filter(
    (fight) => JSON.stringify(termsOf(battle, fight.move)) !== JSON.stringify(termsOf(at, fight.move)),
  );
  return (
    widest(
      later.map((fight) => gainFrom('lifts', battle, move, { ...fight, at })),
      TELLING,
    ) ??
    widest(
      touched.map((fight) => insight('leadsTo', battle, fight, claimChance(battle, fight.move))),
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
        tomorrow.map((fight) =>
          insight('rests', battle, fight, bestOf(readyNinjas(battle), battle, fight.move.section)),
        ),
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
    gain ?? widest([need(battle, first)], STRIKING) ?? [],
    widest(
      tempting.map((fight) => need(battle, fight)),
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
    ...(there && played > 0 ? [insight('instead', battle, there, played)] : []),
    ...(hers && hasRule(battle, 'freeOrder') ? [need(battle, hers)] : []),
  ];
  const standIn =
    hers && there && there.move.ninja !== mistake.ninja && played > 0
      ? insight('spares', battle, there, played)
      : undefined;
  const [better] = line;
  const isPutOff = better.type === 'send' && better.section !== mistake.section;
  // What the mistake does just as well is no reason against it.
  const after = afterLikeliest(battle, mistake);
  const isMissed = (gain: Insight): boolean => gain.kind !== 'needs' && claimChance(after, gain) < gain.to;
  const putOff = isPutOff ? reasonsFor(battle, line).find(isMissed) : undefined;
  return widest(gaps, TELLING / 5) ?? standIn ?? putOff;
}

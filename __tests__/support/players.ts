import { WHOLE_GAME } from '#engine/games/battle/lens.js';
import type { Battle, BattleMove } from '#engine/games/battle/model.js';
import { ninjaById, unclaimedSections } from '#engine/games/battle/queries.js';
import { legalBattleMoves } from '#engine/games/battle/rules.js';
import { claimChance, oddsOfSending } from '#engine/games/battle/sensei/fight.js';
import { CASTLE_BATTLE } from '#engine/games/campaign/lens.js';
import type { CampaignMove, Run } from '#engine/games/campaign/model.js';
import { isGoodTile, tileAt, withNinja } from '#engine/games/campaign/road.js';
import { afterBoon } from '#engine/games/campaign/rules/boons.js';
import { battleAhead } from '#engine/games/campaign/rules/castles.js';
import { otherDie, stride } from '#engine/games/campaign/rules/dice.js';
import { afterChoosing } from '#engine/games/campaign/sensei/outlook.js';
import { rankMoves } from '#engine/games/tactics/sensei/advice.js';
import type { Policy } from '#engine/games/tactics/sensei/policies.js';
import { startTactics } from '#engine/games/tactics/stronghold.js';
import { pick, randomFor, type Random } from '#engine/luck/random.js';
import { maxBy, sum } from '#engine/util/lists.js';
import type { Match } from '#play/matches/match.js';
import { adviceOn } from './games.js';

export type Player = (match: Match, random: Random) => unknown;

/** Scores every legal move, whatever the game: `inBattle` for a fight, and `onRoad` for the rest of a run. */
function scoredMoves(
  match: Match,
  inBattle: (battle: Battle, move: BattleMove) => number,
  onRoad: (run: Run, move: CampaignMove) => number,
) {
  const scoreOf = (move) => {
    if (match.game.seating.mostRivals > 0) return 0;
    if (match.save.game !== 'campaign') return inBattle(match.state as Battle, move);
    const run = match.state as Run;
    if (move.type === 'retire') return -1;
    return move.type === 'fight' && run.step.phase === 'battle'
      ? inBattle(run.step.battle, move.move)
      : onRoad(run, move);
  };
  return match.game.legalMoves(match.state).map((move) => ({ move, score: scoreOf(move) }));
}

function scoreOfClaim(battle: Battle, move: BattleMove) {
  return move.type === 'endDay' || battle.sections[move.section].playerOwns
    ? -1
    : oddsOfSending(battle, move).claims;
}

/** Any fight at all, except against a lone captain that it cannot beat. It never waits or gives up. */
export const randomPlayer: Player = (match, random) => {
  const isPointless = (battle: Battle, move: BattleMove) =>
    move.type === 'send' &&
    battle.sections[move.section].numOpponents === 1 &&
    scoreOfClaim(battle, move) === 0;
  const moves = scoredMoves(
    match,
    (battle, move) => (scoreOfClaim(battle, move) < 0 ? -2 : isPointless(battle, move) ? -1 : 0),
    () => 0,
  );
  const top = Math.max(...moves.map(({ score }) => score));
  return pick(
    moves.filter(({ score }) => score === top),
    random,
  ).move;
};

function greedOnRoad(run: Run, move: CampaignMove) {
  const { step } = run;
  if (move.type === 'takeDie' && step.phase === 'dice') {
    const { space, raisesAlarm } = stride(run, move.face, otherDie(step.dice, move.face));
    const tile = tileAt(run, space);
    return (tile ? (isGoodTile(tile) ? 1 : -1) : 0) - (raisesAlarm ? 1.5 : 0);
  }
  if (move.type === 'choose') return claimsAhead(afterChoosing(run, move.option));
  if (move.type !== 'giveTile' || step.phase !== 'tile') return 0;
  return claimsAhead(withNinja(run, afterBoon(ninjaById(run.team, move.ninja), step.boon)));
}

function claimsAhead(run: Run) {
  const battle = startTactics(battleAhead(run));
  return sum(
    run.team.flatMap(({ id }) =>
      unclaimedSections(battle).map((section) => claimChance(battle, { ninja: id, section })),
    ),
  );
}

/** The best claim chance now. On the road: a good tile without an alarm, for whoever it helps most. */
export const greedyPlayer: Player = (match) =>
  maxBy(scoredMoves(match, scoreOfClaim, greedOnRoad), ({ score }) => score).move;

export const senseiPlayer: Player = (match) =>
  // Tactics' advice also works out the reasons, which a player of thousands of games can do without.
  (match.save.game === 'tactics' ? rankMoves(match.state) : adviceOn(match)).choices[0].move;

/** Fights by a policy, with ties at random. Between battles, `onRoad` chooses. */
export function policyPlayer(policy: Policy, onRoad: Player = senseiPlayer): Player {
  return (match, random) => {
    const lens = match.save.game === 'campaign' ? CASTLE_BATTLE : WHOLE_GAME;
    const battle = lens.battle(match.state);
    if (!battle || battle.result) return onRoad(match, random);
    const sends = legalBattleMoves(battle).filter((move) => move.type === 'send');
    if (sends.length === 0) return lens.wrap({ type: 'endDay' });
    const { ninja, section } = pick(
      policy(sends.map((move) => ({ ...move, claims: claimChance(battle, move) }))),
      random,
    );
    return lens.wrap({ type: 'send', ninja, section });
  };
}

/** Any legal move, silly ones too. */
export const wildPlayer: Player = (match, random) => pick(match.game.legalMoves(match.state), random);

export function playOut(match: Match, player: Player, limit = Infinity) {
  const random = randomFor(match.save.seed, 'player');
  while (!match.outcome && match.moves < limit) {
    const refusal = match.play(player(match, random), match.game.seatsToMove(match.state)[0]);
    if (refusal) throw new Error(refusal.refused);
  }
  return match;
}

/** Each seat plays as a computer rival of its belt would. */
export const rivalsPlayer =
  (belts): Player =>
  (match, random) =>
    match.game.seating.botMove(match.state, belts[match.state.seat], random) ??
    adviceOn(match).choices[0].move;

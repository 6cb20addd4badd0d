import { isDerivedSeed } from '../../engine/luck/seeds.js';
import type { Member } from '../../saves/format.js';
import { contestMarks } from '../matches/contests.js';
import { newDiceKey } from '../matches/dice.js';
import type { Lobby } from '../matches/lobby.js';
import type { Match } from '../matches/match.js';
import { newSave } from '../matches/newGame.js';
import type { SaveMarks } from '../matches/plan.js';
import { secret } from './codes.js';
import { rivalsIn, type Person, type RoundPlan } from './round.js';

/** The matches of a new round. Without a seed of the host's, nothing that a guest can see foretells the dice. */
export function dealRound(
  lobby: Lobby,
  plan: RoundPlan,
  seats: Person[],
  seed?: string,
): Match[] | Promise<Match[]> {
  const marks: SaveMarks = seed === undefined ? { diceKey: newDiceKey() } : {};
  const options = { ...plan.given, names: seats.map(({ name }) => name) };

  const matchesOf = (match: Match): Match[] => {
    if (!plan.isContest) return [match];
    const { game, setup } = match.save;
    return seats.map(({ name }, place) => {
      // A file is named for the moment that its game began.
      const startedAt = new Date(Date.parse(match.save.startedAt) + place).toISOString();
      return lobby.seat(
        newSave(game, match.save.seed, setup, { ...marks, ...contestMarks(name, rivalsIn(plan)), startedAt }),
      );
    });
  };
  const dealt = lobby.start({ game: plan.game, options, seed: seed ?? secret() }, marks);
  return dealt instanceof Promise ? dealt.then(matchesOf) : matchesOf(dealt);
}

/** A seed that the game chose can be searched for, and a daily's is public. One that the host chose is their affair. */
export function hasGuessableDice({ save: { seed, daily, diceKey, party }, outcome }: Match): boolean {
  const wasChosenByGame = party ? /^[0-9a-f]{20}$/.test(seed) : isDerivedSeed(seed) || daily !== undefined;
  return wasChosenByGame && !diceKey && !outcome;
}

/** The people whom a saved game names. */
export function membersIn({ save, game, state }: Match): Member[] {
  return save.party ?? game.seating.players(state).flatMap(({ name, belt }) => (belt ? [] : { name }));
}

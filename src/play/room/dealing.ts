import { games } from '../../engine/games/list.js';
import { deriveSeed, isDerivedSeed } from '../../engine/luck/seeds.js';
import type { ContestMark, Member, SavedGame } from '../../saves/format.js';
import { contestMarks } from '../contests.js';
import { newDiceKey } from '../dice.js';
import type { Launcher } from '../launcher.js';
import type { Match } from '../matches/match.js';
import { dealOf, newSave } from '../matches/newGame.js';
import type { SaveMarks } from '../matches/plan.js';
import { secret } from './door.js';
import { rivalsIn, type Person, type RoundPlan } from './round.js';

/** The matches of a new round. Without a seed of the host's, nothing that a guest can see foretells the dice. */
export function dealRound(
  launcher: Launcher,
  plan: RoundPlan,
  seats: Person[],
  seed?: string,
): Match[] | Promise<Match[]> {
  const marks: SaveMarks = seed === undefined ? { diceKey: newDiceKey() } : {};
  const options = { ...plan.given, names: seats.map(({ name }) => name) };

  const dealt = launcher.start({ game: plan.game, options, seed: seed ?? secret() }, marks);
  if (!plan.isContest) return dealt instanceof Promise ? dealt.then((match) => [match]) : [dealt];
  const { castles, seconds } = plan;
  return Promise.resolve(dealt).then((match) =>
    boardsOf(launcher, match, seats, { bots: rivalsIn(plan), castles, seconds }),
  );
}

/** A board of the same castle for each player. Only this computer's own player can be known to have met it before. */
export async function boardsOf(
  launcher: Launcher,
  { save }: Match,
  seats: Person[],
  mark: Omit<ContestMark, 'name'>,
): Promise<Match[]> {
  // Secret dice go with a seed that is new.
  const wasMet = !save.diceKey && (await launcher.storage.hasMet(dealOf(save)));
  return seats.map(({ name, isHost }) =>
    launcher.seat(
      newSave(save.game, save.seed, save.setup, {
        ...contestMarks({ ...mark, name, isSecondGo: (wasMet && isHost) || undefined }),
        diceKey: save.diceKey,
        // A file is named for the moment that its game began.
        startedAt: new Date(nextInstant()).toISOString(),
      }),
    ),
  );
}

let latestInstant = 0;

/** The time now, but never the same millisecond twice. */
function nextInstant(): number {
  latestInstant = Math.max(latestInstant + 1, Date.now());
  return latestInstant;
}

/** The castle that follows this board's in its contest. */
export async function dealNextCastle(launcher: Launcher, save: SavedGame, given: object): Promise<Match> {
  const options = games[save.game].again(save.setup, given);

  const seed = save.diceKey ? secret() : deriveSeed(save.seed, 'next castle');
  return launcher.start({ game: save.game, options, seed }, save.diceKey ? { diceKey: newDiceKey() } : {});
}

/** What a saved game's room was playing. */
export function planOfSaved({ game, save }: Match): RoundPlan {
  const { contest } = save;
  const given = { ...game.again(save.setup, {}), ...(contest && { bots: contest.bots }) };
  return {
    game: save.game,
    given,
    isContest: contest !== undefined,
    castles: contest?.castles,
    seconds: contest?.seconds,
  };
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

import { CONTEST_GAME, type ContestTypes } from '#engine/games/list.js';
import { deriveSeed, isDerivedSeed } from '#engine/luck/seeds.js';
import type { ContestInfo, Member, TacticsSave } from '#saves/format.js';
import { contestMetadata, type ContestBoard } from '../contests.js';
import { newDiceKey } from '../dice.js';
import type { JobInput, JobRunner } from '../jobs/jobs.js';
import type { Launcher } from '../launcher.js';
import type { Match } from '../matches/match.js';
import { dealFingerprint, keptOptions, namesOfKept, newSave } from '../matches/newGame.js';
import type { SaveMetadata } from '../matches/plan.js';
import type { Storage } from '../storage/storage.js';
import { secret } from './door.js';
import { rivalsIn, type Person, type RoundPlan } from './round.js';

/** The matches of a new round. Without a seed of the host's, nothing that a guest can see foretells the dice. */
export function dealRound(
  launcher: Launcher,
  plan: RoundPlan,
  seats: Person[],
  seed?: string,
): Match[] | Promise<Match[]> {
  const metadata: SaveMetadata = seed === undefined ? { diceKey: newDiceKey() } : {};
  const options: object = { ...plan.given, names: seats.map(({ name }) => name) };

  const request = { options, seed: seed ?? secret() };
  if (plan.isContest) return dealFirstBoards(launcher, plan, seats, { ...request, ...metadata });
  const dealt = launcher.start({ game: plan.game, ...request }, metadata);
  return dealt instanceof Promise ? dealt.then((match) => [match]) : [dealt];
}

/** A castle that has been dealt, and has no boards yet. */
export type CastleDeal = Pick<TacticsSave, 'seed' | 'setup' | 'diceKey'>;

type CastleRequest = JobInput<'dealCastle'> & Pick<CastleDeal, 'diceKey'>;

async function dealCastle(runner: JobRunner, { options, seed, diceKey }: CastleRequest): Promise<CastleDeal> {
  return { seed, diceKey, setup: await runner.run('dealCastle', { options, seed }) };
}

async function dealFirstBoards(
  launcher: Launcher,
  plan: RoundPlan,
  seats: Person[],
  request: CastleRequest,
): Promise<ContestBoard[]> {
  const deal = await dealCastle(launcher.runner, request);
  const keeps = namesOfKept(CONTEST_GAME, deal.setup, plan.given);
  const terms = { bots: rivalsIn(plan), castles: plan.castles, seconds: plan.seconds, keeps };
  const saves = await savesFor(launcher.storage, deal, seats, () => terms);
  return saves.map((save) => launcher.openMatch(save));
}

/** A save of the same castle for each player. Only this computer's own player can be known to have met it before. */
export async function savesFor(
  storage: Storage,
  { seed, setup, diceKey }: CastleDeal,
  seats: Person[],
  infoFor: (person: Person) => Omit<ContestInfo, 'name'>,
): Promise<TacticsSave[]> {
  // A castle with secret dice was dealt from a fresh random seed, so nobody can have played it before.
  const wasMet = !diceKey && (await storage.hasMet(dealFingerprint({ game: CONTEST_GAME, setup })));
  return seats.map((person) => {
    const info = infoFor(person);
    return newSave<ContestTypes>(CONTEST_GAME, seed, setup, {
      ...contestMetadata({ ...info, name: person.name, isSecondGo: (wasMet && person.isHost) || undefined }),
      diceKey,
      startedAt: nextInstant(info.follows),
    });
  });
}

let latestInstant = 0;

/** A file is named for the moment that its game began. So no two boards share one, and each is later than the one it follows. */
function nextInstant(after?: string): string {
  latestInstant = Math.max(latestInstant + 1, Date.now());
  return new Date(Math.max(latestInstant, after ? Date.parse(after) + 1 : 0)).toISOString();
}

/** The castle that follows this board's in its contest. */
export function dealNextCastle(runner: JobRunner, { save }: ContestBoard): Promise<CastleDeal> {
  const options = keptOptions(save);
  return save.diceKey
    ? dealCastle(runner, { options, seed: secret(), diceKey: newDiceKey() })
    : dealCastle(runner, { options, seed: deriveSeed(save.seed, 'next castle') });
}

/** What a saved game's room was playing. */
export function planOfSaved({ save }: Match): RoundPlan {
  const { contest } = save;
  const given = { ...keptOptions(save), ...(contest && { bots: contest.bots }) };
  return {
    game: save.game,
    given,
    isContest: contest !== undefined,
    castles: contest?.castles,
    seconds: contest?.seconds,
  };
}

/**
 * Whether a guest could predict the dice. A seed that the game chose can be found by search, and a daily's is public.
 * A seed that the host typed is left alone, since they may want the dice that it gives.
 */
export function hasGuessableDice({ save: { seed, daily, diceKey, party }, outcome }: Match): boolean {
  const wasChosenByGame = party ? /^[0-9a-f]{20}$/.test(seed) : isDerivedSeed(seed) || daily !== undefined;
  return wasChosenByGame && !diceKey && !outcome;
}

/** The people whom a saved game names. */
export function membersIn({ save, game, state }: Match): Member[] {
  return save.party ?? game.seating.players(state).flatMap(({ name, belt }) => (belt ? [] : { name }));
}

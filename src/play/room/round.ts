import type { Belt } from '#engine/belts.js';
import type { Refusal } from '#engine/game.js';
import { games } from '#engine/games/list.js';
import { MAX_CONTESTANTS, type ContestTerms } from '#engine/games/tactics/contest/standings.js';
import type { Bounds } from '#engine/luck/random.js';
import type { Member } from '#saves/format.js';
import type { Clock } from '../clock.js';
import type { JobRunner } from '../jobs/jobs.js';
import type { Match } from '../matches/match.js';
import type { NewGamePlan } from '../matches/plan.js';

/** Someone who has given their name in a room. */
export interface Person extends Member {
  /** It gets them back in, as themselves. */
  code: string;
  /** In the rounds before the present one. */
  wins: number;
  /** Where there are too few seats, the lowest gets one first. */
  queuePosition: number;
  /** Whether the room keeps them when they leave: once they have played, or the line that they came by has changed. */
  isRemembered?: boolean;
}

/** What a room is to play. */
export interface RoundPlan extends Pick<NewGamePlan, 'game' | 'given'>, ContestTerms {
  isContest?: boolean;
  noHints?: boolean;
  /** How long someone may be idle before a bot plays for them. With 0, there is no limit. */
  turnSeconds?: number;
}

/** What a round can ask of its room. */
export interface RoundHost {
  readonly runner: JobRunner;
  readonly clock: Clock;
  readonly turnSeconds?: number;
  botPauseMs(): number;
  isHere(person: Person): boolean;
  announce(text: string): void;
  changed(): void;
}

/** One game, or one contest with all its castles. */
export interface Round {
  readonly seats: Person[];
  readonly matches: Match[];
  /** The people whom it is waiting for. */
  readonly awaited: Person[];
  readonly isOver: boolean;
  readonly winners: Person[];
  /** The match that someone plays in, or looks on at. */
  matchOf(person?: Person): Match | undefined;
  play(person: Person, move: unknown, after: number): Refusal | undefined;
  /** Saves who is who, and acts on any change in that. */
  noteSeats(): void;
  stop(): void;
}

/** Someone's wins, counting a round that these people have won. */
export function winsWith(person: Person, winners: Person[] = []): number {
  return winners.includes(person) ? person.wins + 1 : person.wins;
}

export function rivalsIn({ given }: RoundPlan): Belt[] {
  return (given as { bots?: Belt[] }).bots ?? [];
}

/** How many people a round takes. */
export function capacityOf(plan: RoundPlan): Bounds {
  return plan.isContest ? [1, MAX_CONTESTANTS] : games[plan.game].seating.playerRange(rivalsIn(plan).length);
}

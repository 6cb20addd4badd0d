import type { CastleResult } from '#engine/games/tactics/contest/standings.js';
import { InputError } from '#engine/util/errors.js';
import { comparisonLines } from '#narration/games/tactics/contest/moves.js';
import {
  CONTEST_RULE,
  leadersSentence,
  overallLines,
  pauseSentence,
  placeLines,
  progressWords,
  termsLines,
  unplayedLines,
} from '#narration/games/tactics/contest/places.js';
import type { Match } from '#play/matches/match.js';
import type { Contest } from '#play/room/contest.js';
import type { Person } from '#play/room/round.js';

/** All that is said when a castle of a contest has ended. */
export function castleLines(result: CastleResult): string[] {
  const { standings } = result;
  return [
    ...placeLines(standings),
    ...unplayedLines(result),
    ...comparisonLines(standings),
    ...overallLines(result),
    leadersSentence(result),
  ];
}

/** Gives a line on how far the others have got, whenever that has changed since it was last asked. */
export function progressTeller(): (contest?: Contest, own?: Person) => string[] {
  let last = '';
  return (contest, own) => {
    const others = contest?.castle.progress.filter(({ name }) => name !== own?.name) ?? [];
    const line = `Moves made: ${others.map(progressWords).join(', ')}.`;
    const isNews = line !== last && others.some(({ moves }) => moves > 0);
    last = line;
    return isNews ? [line] : [];
  };
}

/** What a player is told before their castle. */
export function termsFor(contest: Contest, match: Match, person?: Person): string[] {
  const isAwaited = !contest.podium && contest.readiness?.awaits(person);
  const pause = `${pauseSentence(contest)} To be ready, make a move or press Enter.`;
  return [CONTEST_RULE, ...termsLines(match), ...(isAwaited ? [pause] : [])];
}

/** Someone who has finished their castle is ready once they have heard its results, so that no script has to wait. */
export function noteResultsHeard(contest?: Contest, person?: Person): void {
  if (person && contest?.podium && !contest.wasCutShort(person)) contest.noteReady(person);
}

export function readyPrompt({ podium, readiness }: Contest, person?: Person): string | undefined {
  return podium && readiness?.awaits(person)
    ? 'Press Enter when you are ready for the next castle.'
    : undefined;
}

/** Takes an empty line to mean ready, and says whether it did. A move that has come too late is refused. */
export function takeReadiness(typed: string, contest?: Contest, person?: Person): boolean {
  if (!contest || !person || contest.isOver) return false;
  const isReady = typed === '' && Boolean(contest.readiness?.awaits(person));
  if (isReady) contest.noteReady(person);
  else if (typed !== '' && contest.wasCutShort(person))
    throw new InputError('Time was up, so that is not played.');
  return isReady;
}

import {
  leadersOf,
  type CastleResult,
  type Entry,
  type Standing,
} from '#engine/games/tactics/contest/standings.js';
import { counted, listed } from '#narration/words.js';
import { OWN_NAME } from '#play/contests.js';
import type { Match } from '#play/matches/match.js';
import type { Contest } from '#play/room/contest.js';
import type { Progress } from '#play/room/contestCastle.js';

export const CONTEST_RULE =
  'This is a contest: no hints, and no win chance until the results. The most accurate play wins.';

export function entrantMarks({ belt, hints, isSecondGo, isOutOfTime }: Entry): string[] {
  return [
    ...(isOutOfTime ? ['out of time'] : []),
    ...(belt ? [`${belt} belt`] : []),
    ...(hints > 0 ? [counted(hints, 'hint')] : []),
    ...(isSecondGo ? ['second go'] : []),
  ];
}

/** Scripts read these. */
export function placeLines(standings: Standing[]): string[] {
  return standings.map(
    ({ place, name, accuracy, isWon }) =>
      `Place ${place}: ${name}, gave up ${(100 - accuracy).toFixed(1)}, ${isWon ? 'won' : 'lost'}`,
  );
}

/** Scripts read these too. They follow the last of several castles. */
export function overallLines({ castle, castles, overall }: CastleResult): string[] {
  if (castles === 1) return [];
  if (castle === castles)
    return overall.map(({ place, name, total }) => `Overall ${place}: ${name}, ${total.toFixed(1)}`);
  return [
    `After castle ${castle} of ${castles}: ${overall.map(({ name, total }) => `${name} ${total.toFixed(1)}`).join(', ')}.`,
  ];
}

function whyNobodyLeads({ overall, standings }: CastleResult): string {
  const players = overall.filter(({ hasPlayed }) => hasPlayed);
  if (players.length === 0) return ': nobody made a move';
  if (players.length === 1)
    return overall.length > 1 ? `: only ${players[0].name} made a move` : ' without an opponent';
  const wasStopped = standings.some(({ moves, isOutOfTime }) => moves > 0 && isOutOfTime);
  return wasStopped ? ': time was up before anyone scored' : ': no board kept any chance';
}

/** Those who have made no move, and so are nobody's opponent. */
export function unplayedLines({ overall }: CastleResult): string[] {
  const names = overall.flatMap(({ name, hasPlayed }) => (hasPlayed ? [] : name));
  return names.length > 0 ? [`Did not play: ${names.join(', ')}.`] : [];
}

/** Who leads, or has won. `viewer` is spoken to. */
export function leadersSentence(result: CastleResult, viewer?: string): string {
  const names = leadersOf(result).map((name) => (name === viewer ? OWN_NAME : name));
  if (names.length === 0)
    return `Nobody ${result.castle < result.castles ? 'leads' : 'wins'}${whyNobodyLeads(result)}.`;
  const verb = result.castle < result.castles ? 'lead' : 'win';
  return `${listed(names)} ${verb}${names.length === 1 && names[0] !== OWN_NAME ? 's' : ''} the contest.`;
}

export function clockFace(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Which castle a board is, and how long there is for it. */
export function termsLines({ save: { contest }, outcome }: Match): string[] {
  const { castle = 1, castles = 1, seconds, secondsLeft = seconds } = contest ?? {};
  return [
    ...(castles > 1 ? [`Castle ${castle} of ${castles}.`] : []),
    ...(outcome || !secondsLeft ? [] : [`You have ${counted(secondsLeft, 'second')}.`]),
  ];
}

/** What starts a clock that is paused. */
export function pauseSentence({ seats, readiness }: Contest): string {
  if (seats.length === 1 && readiness?.clock.secondsLeft === undefined)
    return 'The clock starts when you are ready.';
  const wait = readiness?.clock.isRunning ? `, or in ${readiness.clock.secondsLeft} s` : '';
  return `The clock starts when all are ready${wait}.`;
}

export function progressWords({ name, moves, isDone }: Progress): string {
  return `${name} ${isDone ? 'done' : moves}`;
}

import {
  leadersOf,
  type CastleResult,
  type Entry,
  type Standing,
} from '../../../../engine/games/tactics/contest/standings.js';
import { OWN_NAME } from '../../../../play/contests.js';
import type { Match } from '../../../../play/matches/match.js';
import type { Progress } from '../../../../play/room/contestCastle.js';
import { counted, listed } from '../../../words.js';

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

/** Who leads, or has won. `viewer` is spoken to. */
export function leadersSentence(result: CastleResult, viewer?: string): string {
  const names = leadersOf(result).map((name) => (name === viewer ? OWN_NAME : name));
  if (names.length === 0)
    return result.standings.length > 1
      ? 'Nobody wins: no board kept any chance.'
      : 'Nobody wins without an opponent.';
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

export function progressWords({ name, moves, isDone }: Progress): string {
  return `${name} ${isDone ? 'done' : moves}`;
}

import { contestWinners, type Entry, type Standing } from '../engine/contest.js';
import { OWN_NAME } from '../play/matches/contests.js';
import { counted, listed } from './words.js';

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

export function winnersSentence(standings: Standing[]): string {
  const firsts = contestWinners(standings).map(({ name }) => name);
  if (firsts.length === 0)
    return standings.length > 1
      ? 'Nobody wins: no board kept any chance.'
      : 'Nobody wins without an opponent.';
  return firsts.length > 3
    ? `${firsts.length} share first place.`
    : `${listed(firsts)} ${firsts.length > 1 ? 'share first place' : `${firsts[0] === OWN_NAME ? 'take' : 'takes'} first place`}.`;
}

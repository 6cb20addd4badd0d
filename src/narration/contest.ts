import type { Entrant, Standing } from '../engine/contest.js';
import { OWN_NAME } from '../play/matches/contests.js';
import { counted, listed } from './words.js';

export const CONTEST_RULE =
  'This is a contest: no hints, and no win chance until the results. Whoever gives up least wins.';

export function entrantMarks({ belt, hints, isSecondGo }: Entrant): string[] {
  return [
    ...(belt ? [`${belt} belt`] : []),
    ...(hints > 0 ? [counted(hints, 'hint')] : []),
    ...(isSecondGo ? ['second go'] : []),
  ];
}

/** Scripts read these. */
export function placeLines(standings: Standing[]): string[] {
  return standings.map(
    ({ place, name, gaveUp, isWon }) =>
      `Place ${place}: ${name}, gave up ${gaveUp.toFixed(1)}, ${isWon ? 'won' : 'lost'}`,
  );
}

export function winnersSentence(standings: Standing[]): string {
  const firsts = standings.filter(({ place }) => place === 1).map(({ name }) => name);
  return firsts.length > 3
    ? `${firsts.length} share first place.`
    : `${listed(firsts)} ${firsts.length > 1 ? 'share first place' : `${firsts[0] === OWN_NAME ? 'take' : 'takes'} first place`}.`;
}

import { isTie, type Advice } from '#engine/advice.js';
import { dieLeft, gainOf, payersAt, worthOf } from '#engine/games/race/board.js';
import { TOLL, UNIT, type Race, type RaceMove } from '#engine/games/race/model.js';
import { nextGain } from '#engine/games/race/rivals.js';
import { playerFinishedBoard, spaceAfter } from '#engine/games/trail/steps.js';
import { nextTurnOf } from '#engine/games/trail/walk.js';
import { listed, percentPair, signed, withCommas } from '#narration/words.js';

export function dieQuestion({ names, seat }: Race): string {
  return `${names[seat]}, which die do you take?`;
}

/** What a die does, in facts: where it lands, the points, and what it leaves. */
export function dieSentence(race: Race, face: number): string {
  const space = spaceAfter(race, face);
  const payers = payersAt(race, space).map((seat) => race.names[seat]);
  const place = playerFinishedBoard(space) ? 'the end' : `space ${space}`;
  const toll = payers.length > 0 ? `, and ${TOLL * UNIT} from ${listed(payers)}` : '';
  const worth = worthOf(race.board, space) * UNIT;
  return `With the ${face}: ${place}, ${worth > 0 ? '+' : ''}${worth}${toll}.`;
}

/** The plainest thing to be said for one die over the other. */
export function caseFor(race: Race, face: number): string {
  const other = dieLeft(race.hand, face);
  const more = gainOf(race, face) - gainOf(race, other);
  const [ends, otherEnds] = [face, other].map(
    (die) => race.finisher === undefined && playerFinishedBoard(spaceAfter(race, die)),
  );
  if (ends && !otherEnds) return 'It reaches the end, which makes this round the last.';
  if (otherEnds && !ends)
    return 'It stops short of the end, where the other die would make this round the last.';
  if (more > 0) return `It brings ${withCommas(more * UNIT)} more now.`;
  const cost =
    more < 0 ? `It brings ${withCommas(-more * UNIT)} less now, but` : 'It brings the same now, and';
  return nextGain(race, other) - nextGain(race, face) >= Math.max(1, -more / 2)
    ? `${cost} leaves ${race.names[nextTurnOf(race).seat]} the poorer die.`
    : `${cost} wins more often in the end.`;
}

export function raceReason(race: Race, { choices, isEstimate }: Advice<RaceMove>): string {
  const [best, other] = choices;
  if (!other || best.move.type !== 'takeDie') return 'The dice are alike.';
  const high = best.chance ?? 0;
  const low = other.chance ?? 0;
  if (isTie(high, low)) return 'Either die gives the same chance.';
  const [better, worse] = percentPair(high, low);
  return `${caseFor(race, best.move.face)} It wins ${isEstimate ? 'about ' : ''}${better}, against ${worse}.`;
}

/** What a space scores: in full, or where there is no room for that, in thousands. */
export function worthWords(worth: number, width: number): string {
  const inFull = signed(worth * UNIT);
  return inFull.length <= width ? inFull : `${signed((worth * UNIT) / 1000)}k`;
}

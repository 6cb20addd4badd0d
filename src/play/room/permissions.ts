import { NOT_YOUR_TURN } from '../matches/match.js';
import type { Presence } from './presence.js';
import type { Person, Round } from './round.js';

// The one place that says who may do what in a room. A `Visitor` asks it before every act.

/** Gives the reason against an act, if there is one. */
type Rule = (who: Presence, room: RoomView) => string | false;

/** As much of a room as the rules look at. */
interface RoomView {
  readonly round?: Round;
  readonly seats: Person[];
  readonly isPlaying: boolean;
}

const isHost: Rule = ({ isHost }) => !isHost && 'Only the host can do that.';
const isBetweenGames: Rule = (_who, { isPlaying }) => isPlaying && 'A game is being played. Stop it first.';
const isInGame: Rule = (_who, { isPlaying }) => !isPlaying && 'No game is being played.';
const isSeated: Rule = ({ person }, { seats }) => !(person && seats.includes(person)) && NOT_YOUR_TURN;
const isAwaited: Rule = ({ person }, { round }) =>
  !(person && round?.awaited.includes(person)) && NOT_YOUR_TURN;

/** Anyone else could be a contestant at a second window. */
const hasNothingToGain: Rule = (who, room) => {
  if (!isAwaited(who, room)) return 'Finish your own board first.';
  return (
    !who.isHost && isSeated(who, room) && 'Until the results, only those who have finished can see a board.'
  );
};

const RULES = {
  choose: [isHost, isBetweenGames],
  start: [isHost, (_who, { isPlaying }) => isPlaying && 'The game has started already.'],
  putAside: [isHost, isInGame],
  callTime: [isHost, isInGame],
  giveToBot: [isHost],
  giveSeat: [isHost],
  remove: [isHost],
  seeCodes: [isHost],
  takeName: [({ needsName }) => !needsName && 'You cannot take a name now.'],
  chat: [({ person, isHost }) => !person && !isHost && 'Only those with a seat can chat.'],
  point: [({ person }) => !person && 'Only those with a seat can point.'],
  move: [isAwaited],
  askSensei: [isSeated],
  /** To vote, to show a cursor, or to be ready for the next castle. */
  takePart: [isSeated],
  watchBoard: [hasNothingToGain],
} satisfies Record<string, Rule[]>;

export type Act = keyof typeof RULES;

export function objectionTo(act: Act, who: Presence, room: RoomView): string | undefined {
  if (who.farewell !== undefined) return 'You are no longer at the table.';
  const rules: Rule[] = RULES[act];
  return rules.map((rule) => rule(who, room)).find((reason) => reason !== false);
}

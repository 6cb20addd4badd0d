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

const mustBeHost: Rule = ({ isHost }) => !isHost && 'Only the host can do that.';
const mustBeBetweenGames: Rule = (_who, { isPlaying }) =>
  isPlaying && 'A game is being played. Stop it first.';
const mustBeInGame: Rule = (_who, { isPlaying }) => !isPlaying && 'No game is being played.';
const mustBeSeated: Rule = ({ person }, { seats }) => !(person && seats.includes(person)) && NOT_YOUR_TURN;
const mustBeAwaited: Rule = ({ person }, { round }) =>
  !(person && round?.awaited.includes(person)) && NOT_YOUR_TURN;

/** Only the host and finished contestants may watch, since a spectator could be a contestant's second connection. */
const mustHaveNothingToGain: Rule = (who, room) => {
  if (!mustBeAwaited(who, room)) return 'Finish your own board first.';
  return (
    !who.isHost &&
    mustBeSeated(who, room) &&
    'Until the results, only those who have finished can see a board.'
  );
};

const RULES = {
  choose: [mustBeHost, mustBeBetweenGames],
  start: [mustBeHost, (_who, { isPlaying }) => isPlaying && 'The game has started already.'],
  putAside: [mustBeHost, mustBeInGame],
  callTime: [mustBeHost, mustBeInGame],
  giveToBot: [mustBeHost],
  giveSeat: [mustBeHost],
  remove: [mustBeHost],
  sendWatchersAway: [mustBeHost],
  clearTally: [mustBeHost, mustBeBetweenGames],
  seeCodes: [mustBeHost],
  takeName: [({ needsName }) => !needsName && 'You cannot take a name now.'],
  chat: [({ person, isHost }) => !person && !isHost && 'Only those with a seat can chat.'],
  point: [({ person }) => !person && 'Only those with a seat can point.'],
  move: [mustBeAwaited],
  askSensei: [mustBeSeated],
  /** To vote, to show a cursor, or to be ready for the next castle. */
  takePart: [mustBeSeated],
  watchBoard: [mustHaveNothingToGain],
} satisfies Record<string, Rule[]>;

export type Act = keyof typeof RULES;

export function objectionTo(act: Act, who: Presence, room: RoomView): string | undefined {
  if (who.farewell !== undefined) return 'You are no longer at the table.';
  const rules: Rule[] = RULES[act];
  return rules.map((rule) => rule(who, room)).find((reason) => reason !== false);
}

import { localDate } from '#engine/util/dates.js';
import { sum } from '#engine/util/lists.js';
import { standInHints } from '#play/matches/bots.js';
import { isCredited, sharesOf, winningPlaces } from '#play/matches/credit.js';
import type { Match } from '#play/matches/match.js';
import type { ChatMessage } from '#play/room/chat.js';
import type { Contest } from '#play/room/contest.js';
import type { Pass } from '#play/room/door.js';
import type { Room } from '#play/room/room.js';
import { capacityOf, type Person } from '#play/room/round.js';
import { narrators } from './games/list.js';
import { sentencesFor } from './narrator.js';
import { counted, listed } from './words.js';

export const NAME_PROMPT = 'What is your name?';
export const CHALLENGE_NAME_PROMPT = `${NAME_PROMPT} It goes into your challenges.`;
export const DEALING = 'Sensei is dealing, and checking that it can be won...';
export const LATECOMER =
  'The game has started, so you are watching. If a seat is yours, use its Rejoin line, or give its name to ask the host for it.';
export const WHAT_NEXT = 'What next?';
export const SEAT_REFUSED = 'That seat is not given to you. Choose another name.';
export const AWAITING_HOST = 'The host may start another game.';

export function joinCommand({ address, door }: Room, pass: Pass): string {
  return address.command(door.codeOf(pass));
}

export function askingLine({ name }: Person): string {
  return `Asking the host for ${name}'s seat. Wait, or give another name.`;
}

/** The host's question about whoever has waited longest for a seat. */
export function seatQuestion(room: Room): string | undefined {
  const wanted = room.askers.at(0)?.asksFor;
  return wanted && `Someone asks for ${wanted.name}'s seat. Give it to them?`;
}

/** Once a room has closed, its champion. */
export function closingLines(room: Room): string[] {
  return room.phase.name === 'closed' ? championLines(room) : [];
}

const EVENING_MS = 12 * 60 * 60 * 1000;

/** Since when the tally has counted: a time of today, or else a date. */
export function tallyStart({ file }: Room): string {
  const since = new Date(file.tallySince);
  return localDate(since) === localDate(new Date()) ? since.toTimeString().slice(0, 5) : localDate(since);
}

export function championLines(room: Room): string[] {
  const most = Math.max(0, ...room.people.all.map((person) => room.winsOf(person)));
  const names = room.people.all.filter((person) => room.winsOf(person) === most).map(({ name }) => name);
  if (most === 0) return [];
  const isOneEvening = Date.now() - Date.parse(room.file.tallySince) < EVENING_MS;
  const title = `champion${names.length > 1 ? 's' : ''}`;
  const honour = isOneEvening ? `the evening's ${title}` : `the ${title} since ${tallyStart(room)}`;
  return [
    `${listed(names)} ${names.length > 1 ? 'are' : 'is'} ${honour}, with ${counted(most, 'win')}${names.length > 1 ? ' each' : ''}.`,
  ];
}

export function rejoinLine(room: Room, person: Person): string {
  return `Rejoin: ${joinCommand(room, person)}`;
}

/** As many whole addresses as fit in `width`, and a count of the rest. */
function alsoAt(addresses: string[], width: number, shown = addresses.length): string {
  const rest = shown < addresses.length ? [`${addresses.length - shown} more`] : [];
  const line = `Also at: ${[...addresses.slice(0, shown), ...rest].join(', ')}`;
  return line.length <= width || shown === 1 ? line : alsoAt(addresses, width, shown - 1);
}

/** Scripts read the first three lines. */
export function invitation(room: Room, width = Infinity): string[] {
  const { hostKey, others } = room.address;
  return [
    `Join: ${joinCommand(room, 'join')}`,
    `Watch: ${joinCommand(room, 'watch')}`,
    `Host key: ${hostKey}`,
    ...(others.length > 0 ? [alsoAt(others, width)] : []),
  ];
}

export function messageLine({ name, text }: ChatMessage): string {
  return name ? `${name} says: ${text}` : text;
}

export function presenceOf(room: Room, person: Person): 'host' | 'here' | 'away' | 'computer' | 'removed' {
  if (person.standIn) return person.standIn === 'removed' ? 'removed' : 'computer';
  const visitor = room.visitorOf(person);
  if (!visitor) return 'away';
  return visitor.isHost ? 'host' : 'here';
}

/** Those with a seat, in its order, and then the rest of the room. */
export function everyoneIn(room: Room): Person[] {
  return [...new Set([...(room.isPlaying ? room.seats : []), ...room.people.all])];
}

export function arrivalsIn(room: Room): number {
  return [...room.visitors].filter(({ needsName }) => needsName).length;
}

export function headcount(room: Room): string[] {
  const { phase, isPlaying } = room;
  const watchers = [...room.visitors].filter(({ person, needsName }) => !person && !needsName).length;
  const most =
    phase.name === 'choosing' && phase.plan ? ` of ${phase.startsWith ?? capacityOf(phase.plan)[1]}` : '';
  const seated = isPlaying ? room.seats.filter(({ standIn }) => standIn !== 'removed') : room.present;
  return [
    `${seated.length}${most} seated`,
    ...(watchers > 0 ? [`${watchers} watching`] : []),
    ...(arrivalsIn(room) > 0 ? [`${arrivalsIn(room)} arriving`] : []),
  ];
}

export function byWins(room: Room): Person[] {
  return room.people.all.toSorted((a, b) => room.winsOf(b) - room.winsOf(a));
}

export function tallyLine(room: Room): string {
  const ranked = byWins(room);
  return `Tally: ${ranked.map((person) => `${person.name} ${room.winsOf(person)}`).join(', ') || 'nobody yet'}.`;
}

export function tallyLines(room: Room): string[] {
  return [tallyLine(room), `It counts the wins since ${tallyStart(room)}.`];
}

const NO_WIN = ', so that adds no win';

/** Whose moves the computer made in a game that has ended, and first of all, which winners have no win for it. */
function creditLines(match: Match): string[] {
  const winners = winningPlaces(match);
  const lines = sharesOf(match).flatMap((share, place) => {
    const { name, standIn } = match.save.party?.[place] ?? {};
    const { own, byComputer } = share;
    const isUnearned = winners.includes(place) && !isCredited(share);
    const noWin = isUnearned ? NO_WIN : '';
    if (standIn === 'removed') return [];
    if (byComputer.length === 0) return isUnearned ? `${name} made no move${noWin}.` : [];
    return own.length === 0
      ? `The computer played for ${name}${noWin}.`
      : `The computer made ${byComputer.length} of ${name}'s ${own.length + byComputer.length} moves${noWin}.`;
  });
  return lines.sort((a, b) => Number(b.includes(NO_WIN)) - Number(a.includes(NO_WIN)));
}

/** Who had help in a round, from the computer or from Sensei. */
export function helpLines({ seats, round }: Room): string[] {
  const matches = round?.matches ?? [];
  const computer = { name: 'the computer', hints: sum(matches.map(standInHints)) };
  const asked = [...seats, computer].flatMap(({ name, hints }) => (hints ? `${name} ${hints}` : []));
  return [...matches.flatMap(creditLines), ...(asked.length > 0 ? [`Hints: ${asked.join(', ')}.`] : [])];
}

/** How far someone has got in a contest. */
export function progressIn(contest: Contest, person: Person): string | undefined {
  const match = contest.matchOf(person);
  return match && (match.outcome ? 'done' : counted(match.moves, 'move'));
}

/** Nothing, while it is the computer's move. */
export function waitingFor(room: Room): string | undefined {
  const names = (room.round?.awaited ?? []).map(
    (person) => `${person.name}${room.isHere(person) ? '' : ' (away)'}`,
  );
  return names.length > 0 ? `Waiting for ${listed(names)}` : undefined;
}

/** How a finished game ended, for someone whose screen closes before they have read it. */
export function resultLines(match?: Match): string[] {
  if (!match?.outcome) return [];
  const { events, states } = match.timeline;
  const told = narrators[match.save.game].tell(events.at(-1), states.at(-2), states.at(-1));
  return sentencesFor('plain', told).map(({ text }) => text);
}

/** As many of the leaders as fit. */
export function leadersLine(room: Room, width: number): string {
  const leaders = byWins(room)
    .filter((person) => room.winsOf(person) > 0)
    .map((person) => `${person.name} ${room.winsOf(person)}`);
  const lines = leaders.map((_, dropped) => `Wins: ${leaders.slice(0, leaders.length - dropped).join(', ')}`);
  return lines.find(({ length }) => length <= width) ?? '';
}

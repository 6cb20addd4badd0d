import { findNamed } from '#engine/players.js';
import { InputError } from '#engine/util/errors.js';
import { quoted } from '#engine/util/text.js';
import { narrators } from '#narration/games/list.js';
import {
  everyoneIn,
  headcount,
  invitation,
  presenceOf,
  progressIn,
  rejoinLine,
  tallyLines,
} from '#narration/room.js';
import { planOf } from '#narration/rounds.js';
import { capitalized } from '#narration/words.js';
import type { Match } from '#play/matches/match.js';
import type { Room } from '#play/room/room.js';
import type { Person } from '#play/room/round.js';
import type { Visitor } from '#play/room/visitor.js';
import { asCommand, type PlainConsole } from '../console.js';
import { plainViews } from '../games/list.js';
import { changeSetting } from '../settings.js';
import { parseChoice } from './playCommand.js';

export function roomHelp({ isHost, contest }: Visitor): string[] {
  return [
    'At the table: type say and some words to chat, who for the people, set to change a setting, or quit.',
    contest
      ? 'Once you are done, type watch and a name.'
      : 'In a shared team, type point and a move to suggest it, and yes or no to a proposal.',
    ...(isHost
      ? [
          'As the host: type start to begin, bot and a name to have that seat played, or remove and a name.',
          'Between games, type play and a game. Type stop to put one aside, or time to end a castle of a contest.',
          'Type unwatch to send the watchers away, or clear to start the count of wins afresh.',
        ]
      : []),
  ];
}

function personLine(visitor: Visitor, person: Person): string {
  const { room, contest, match } = visitor;
  const pencil =
    room
      .visitorOf(person)
      ?.cursorAndPencil?.pencil?.map((move) => match && narrators[match.save.game].answer(move)) ?? [];
  const progress = contest && progressIn(contest, person);
  return [
    `${person.name}: ${presenceOf(room, person)}.`,
    ...(progress ? [`${capitalized(progress)}.`] : []),
    ...(room.isPlaying && !room.seats.includes(person) ? ['Waiting for the next game.'] : []),
    ...(pencil.length > 0 ? [`Pencilled in: ${pencil.join(', then ')}.`] : []),
  ].join(' ');
}

function whoLines(visitor: Visitor): string[] {
  const { room, contest } = visitor;
  const { secondsLeft } = contest?.awaited.length ? contest.castle.clock : {};
  const lines = everyoneIn(room).flatMap((person) => [
    personLine(visitor, person),
    ...(visitor.may('seeCodes') && !room.isHere(person) && person.standIn !== 'removed'
      ? [`  ${rejoinLine(room, person)}`]
      : []),
  ]);
  return [
    `${headcount(room).join(', ')}.`,
    ...lines,
    ...(secondsLeft === undefined ? [] : [`Time left: ${secondsLeft} s.`]),
    ...tallyLines(room),
  ];
}

function personNamed(room: Room, name: string): Person {
  const person = findNamed(everyoneIn(room), name);
  if (!person) throw new InputError(`Nobody here is called ${quoted(name)}. Type who for the names.`);
  return person;
}

function point(visitor: Visitor, { save, state }: Match, answer: string): void {
  const { parse, expected } = plainViews[save.game];
  const narrator = narrators[save.game];
  const move = parse(state, answer);
  if (move === undefined) throw new InputError(expected(state));
  visitor.point(narrator.describe?.(state, move) ?? narrator.answer(move));
}

type Commands = Partial<Record<string, false | ((rest: string) => void)>>;

/** A word is a command only where it can do something, since at Lantern Trail any other line rolls the die. */
function commandsFor(out: PlainConsole, visitor: Visitor): Commands {
  const { room, match, contest, sharedGame } = visitor;
  const vote = (isFor: boolean): Commands[string] => sharedGame?.proposal && (() => visitor.vote(isFor));
  // Only the whole word gives a seat, so that a y which was meant for "What next?" cannot.
  const answer = (isYes: boolean): Commands[string] =>
    room.askers.length > 0 && visitor.may('giveSeat') ? () => visitor.giveSeat(isYes) : vote(isYes);
  return {
    say: (rest) => visitor.say(rest),
    who: () => out.say(whoLines(visitor)),
    set: (rest) => changeSetting(out, asCommand(rest).split(' ')),
    yes: answer(true),
    y: vote(true),
    no: answer(false),
    n: vote(false),
    point: match && isOpenChoice(match) && ((rest) => point(visitor, match, asCommand(rest))),
    watch: contest && ((rest) => visitor.watch(personNamed(room, rest))),
    start: () => visitor.start(),
    bot: (rest) => visitor.giveToBot(personNamed(room, rest)),
    remove(rest) {
      visitor.remove(personNamed(room, rest));
      out.say(invitation(room).slice(0, 2));
    },
    unwatch() {
      visitor.sendWatchersAway();
      out.say(invitation(room).slice(1, 2));
    },
    clear: !room.isPlaying && (() => visitor.clearTally()),
    time: contest && room.isPlaying && (() => visitor.callTime()),
    stop: visitor.may('putAside') && (() => visitor.putAside()),
    play:
      (!visitor.mayMove || match?.game.advise !== undefined) &&
      ((rest) => {
        visitor.require('choose');
        visitor.choose(planOf(parseChoice(asCommand(rest))));
        visitor.playNext();
      }),
  };
}

export function isOpenChoice({ game, state, outcome }: Match): boolean {
  return !outcome && (game.seating.teamwork?.isOpenChoice(state) ?? false);
}

/** Carries out a command that is about the table and not the game. Says whether it was one. */
export function handleRoomCommand(out: PlainConsole, visitor: Visitor, typed: string): boolean {
  const [, first = '', rest = ''] = /^(\S+)\s*(.*)$/.exec(typed) ?? [];
  const word = asCommand(first);
  const commands = commandsFor(out, visitor);
  const command = Object.hasOwn(commands, word) && commands[word];
  if (command) command(rest);
  return Boolean(command);
}

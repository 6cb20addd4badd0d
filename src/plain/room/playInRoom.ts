import { isDeepStrictEqual } from 'node:util';
import { InputError } from '#engine/util/errors.js';
import { gameTitle } from '#narration/catalogue.js';
import { narrators } from '#narration/games/list.js';
import {
  askingLine,
  AWAITING_HOST,
  headcount,
  helpLines,
  invitation,
  LATECOMER,
  messageLine,
  NAME_PROMPT,
  rejoinLine,
  SEAT_REFUSED,
  seatQuestion,
  tallyLine,
  tallyLines,
  waitingFor,
  WHAT_NEXT,
} from '#narration/room.js';
import { roundTitle } from '#narration/rounds.js';
import { listed } from '#narration/words.js';
import type { Match } from '#play/matches/match.js';
import type { Visitor } from '#play/room/visitor.js';
import type { Answerer } from '../answers.js';
import { asCommand, Quit, quitIfAsked, type PlainConsole } from '../console.js';
import { sayEnding } from '../position.js';
import { runSession } from '../runSession.js';
import type { Cue, PlainSession } from '../session.js';
import { QUESTIONS } from '../view.js';
import { handleRoomCommand, isOpenChoice, roomHelp } from './commands.js';
import {
  castleLines,
  noteResultsHeard,
  progressTeller,
  readyPrompt,
  takeReadiness,
  termsFor,
} from './contestLines.js';
import { PLAY_HELP } from './playCommand.js';

const OTHERS_PLAYING = 'The others are still playing. Type who, or watch and a name.';
const NEXT_PROMPT = `${WHAT_NEXT} (play and a game, who, or quit)`;
const AFTER_PROMPT = `${WHAT_NEXT} (y for the same again, n to close, play and a game, or who)`;

function greeting({ room, person, isHost }: Visitor): string[] {
  return person && !isHost ? [rejoinLine(room, person)] : [];
}

async function welcome(out: PlainConsole, visitor: Visitor): Promise<void> {
  const { room, isHost } = visitor;
  out.say(
    isHost
      ? invitation(room)
      : [
          room.plan
            ? `This is a table of ${roundTitle(room.plan)}.`
            : 'This is a table. Its host will choose a game.',
        ],
  );
  // A latecomer is asked too, but is not kept waiting for an answer: a script may have come only to watch.
  const isLate = visitor.needsName && room.isPlaying && !isHost;
  if (visitor.needsName && !isLate) {
    await out.ask(NAME_PROMPT, (name) => {
      quitIfAsked(name);
      visitor.takeName(name);
      return true;
    });
  }
  out.say([
    ...greeting(visitor),
    ...(isLate ? [LATECOMER] : []),
    ...roomHelp(visitor),
    ...(room.file.rounds > 0 && !room.round?.isOver ? tallyLines(room) : []),
    ...(isLate ? ['Give a name to chat, and to sit down for the next game.', NAME_PROMPT] : []),
    ...(!room.round && !room.isPlaying && room.plan
      ? [`Waiting for the game to start, with ${headcount(room).join(' and ')}.`]
      : []),
  ]);
}

/** Says whether the position has changed. */
async function handleLine(
  out: PlainConsole,
  visitor: Visitor,
  typed: string,
  answerer?: Answerer,
): Promise<boolean> {
  const { room } = visitor;
  const answer = asCommand(typed);
  quitIfAsked(answer);
  // The line that takes a seat back was typed without a question, so it is no move.
  if (visitor.noteActivity() && !/^(say|who|set)\b/.test(answer)) return true;
  const { round, isPlaying: wasPlaying } = room;
  if (handleRoomCommand(out, visitor, typed)) return room.round !== round || room.isPlaying !== wasPlaying;
  const podium = visitor.contest?.podium;
  if (takeReadiness(typed, visitor.contest, visitor.person)) return podium !== undefined;
  if (visitor.needsName && ![...QUESTIONS, 'help', 'last'].includes(answer.split(' ')[0])) {
    visitor.takeName(typed);
    return false;
  }
  if (room.round && visitor.may('start') && answer !== 'help') {
    if (/^(n|no)$/.test(answer)) throw new Quit();
    if (!/^(y|yes|again)$/.test(answer))
      throw new InputError(`Type y for the same again, or n to close. ${PLAY_HELP}`);
    visitor.playNext();
    return true;
  }
  const isPlaying = answerer !== undefined && !visitor.match?.outcome;
  const hasMoved = isPlaying && (await answerer(typed));
  if (!isPlaying || answer === 'help') out.say(roomHelp(visitor));
  return hasMoved ?? false;
}

/** Which of a shared team's ninjas are whose. */
function shareLines({ game }: Match, { sharedGame }: Visitor): string[] {
  const sharers = sharedGame?.seats.filter(({ standIn }) => standIn !== 'removed') ?? [];
  const shares = sharers.length > 1 ? game.seating.ninjasFor(sharers.length) : [];
  return shares.map((ids, place) => `${sharers[place].name} sends ninja ${listed(ids.map(String))}.`);
}

function introduction(visitor: Visitor, match: Match, lines: string[]): string[] {
  const { contest, person, room } = visitor;
  if (!contest) {
    const limit = `A bot plays for anyone who is idle for ${room.turnSeconds} seconds.`;
    return [
      `${gameTitle(match.save)}.`,
      ...lines,
      ...shareLines(match, visitor),
      ...(room.turnSeconds ? [limit] : []),
    ];
  }
  return [
    ...(match === contest.matchOf(person)
      ? ['Contest.', ...termsFor(contest, match, person)]
      : [`You are watching ${match.save.contest?.name}.`]),
    ...lines,
  ];
}

function cueFor(visitor: Visitor): Cue {
  const { room, match, contest } = visitor;
  const { phase } = room;
  const missing = visitor.may('giveToBot') ? (visitor.sharedGame?.missing ?? []) : [];
  const botOffers = missing.map(({ name }) => `To let a bot play for ${name}, type: bot ${name}`);
  if (match && visitor.mayMove)
    return { lines: botOffers, prompt: narrators[match.save.game].prompt(match.state), showsPosition: true };
  if (room.round?.isOver)
    return visitor.may('start') ? { lines: [], prompt: AFTER_PROMPT } : { lines: [AWAITING_HOST] };
  if (!room.round) {
    const startsByItself = phase.name === 'choosing' && phase.plan && phase.startsWith;
    return { lines: [], prompt: visitor.may('choose') && !startsByItself ? NEXT_PROMPT : undefined };
  }
  if (contest?.podium) {
    const prompt = readyPrompt(contest, visitor.person);
    return { lines: prompt ? [] : ['The next castle starts when all are ready.'], prompt };
  }
  if (contest) {
    const line = visitor.may('watchBoard')
      ? OTHERS_PLAYING
      : 'The contest is being played. Its boards are hidden until the results.';
    return { lines: contest.awaited.length > 0 ? [line] : [] };
  }

  const waiting = waitingFor(room);
  const isOpen = match !== undefined && isOpenChoice(match);
  return {
    lines: waiting
      ? [
          `${waiting}.`,
          ...botOffers,
          ...(isOpen && visitor.person ? ['Type point and an answer to say what you would do.'] : []),
        ]
      : [],
    showsPosition: isOpen,
  };
}

/** What has changed about who they are, or about who wants to be someone. */
function doorLines(visitor: Visitor): string[] {
  const { room, asksFor, wasRefused } = visitor;
  const question = visitor.may('giveSeat') && seatQuestion(room);
  if (question) return [`${question} (yes or no)`];
  if (asksFor) return [askingLine(asksFor)];
  return wasRefused ? [SEAT_REFUSED, NAME_PROMPT] : greeting(visitor);
}

function roomSession(out: PlainConsole, visitor: Visitor): PlainSession {
  const { room } = visitor;
  const unheard = room.chat.reader();
  let door = greeting(visitor);
  const told = new WeakSet<object>(
    visitor.contest?.results.slice(0, visitor.contest.podium ? -1 : undefined),
  );
  const results: string[] = [];
  const progress = progressTeller();
  /** Says whether this is the first time that something has come up. */
  const isNew = (ending: object): boolean => !told.has(ending) && Boolean(told.add(ending));
  return {
    get match() {
      return visitor.match;
    },
    controls: visitor,
    runner: room.runner,
    get isClosed() {
      return visitor.farewell !== undefined;
    },
    get isBetweenGames() {
      return !room.isPlaying;
    },
    get isAwaitingOthers() {
      const { contest, person, sharedGame } = visitor;
      const isWeighing =
        contest !== undefined &&
        contest.awaited.length === 0 &&
        !contest.podium &&
        !contest.wasCutShort(person);
      const isSenseiAtWork = room.phase.name === 'dealing' || isWeighing;
      return person !== undefined && (isSenseiAtWork || sharedGame?.proposal?.by === person);
    },
    listensOutOfTurn: true,
    subscribe(listener) {
      // The results are taken down at once, since the host may have begun another game by the time they are told.
      const hear = (): void => {
        results.push(...(visitor.contest?.results.filter(isNew).flatMap(castleLines) ?? []));
        if (room.round?.isOver && isNew(room.round)) results.push(...helpLines(room), tallyLine(room));
        listener();
      };
      hear();
      return room.subscribe(hear);
    },
    news() {
      const before = door;
      door = doorLines(visitor);
      return [...unheard().map(messageLine), ...(isDeepStrictEqual(door, before) ? [] : door)];
    },
    results() {
      const lines = results.splice(0);
      if (lines.length > 0) noteResultsHeard(visitor.contest, visitor.person);
      return lines;
    },
    introduce: (match, lines) => introduction(visitor, match, lines),
    cue: () => cueFor(visitor),
    progress: () => progress(visitor.contest, visitor.person),
    sayEnding: async (match, lines) =>
      match.save.contest ? out.say(lines) : sayEnding(out, room.runner, match, lines, []),
    handleLine: (typed, answerer) => handleLine(out, visitor, typed, answerer),
    pencil: { read: () => visitor.cursorAndPencil?.pencil ?? [], show: (pencil) => visitor.show({ pencil }) },
  };
}

export async function playInRoom(out: PlainConsole, visitor: Visitor): Promise<void> {
  await welcome(out, visitor);
  await runSession(out, roomSession(out, visitor));
}

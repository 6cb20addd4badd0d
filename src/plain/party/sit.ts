import { InputError } from '../../engine/util/errors.js';
import { gameTitle } from '../../narration/catalogue.js';
import { CONTEST_RULE, placeLines } from '../../narration/contest.js';
import { comparisonLines, narrators } from '../../narration/games/list.js';
import { PLAY_AGAIN } from '../../narration/narrator.js';
import {
  AWAITING_HOST,
  headcount,
  hintsLines,
  invitation,
  LATECOMER,
  NAME_PROMPT,
  rejoinLine,
  remarkLine,
  tallyLine,
  waitingFor,
} from '../../narration/party.js';
import { PLAY_HELP, roundTitle } from '../../narration/rounds.js';
import { listed } from '../../narration/words.js';
import type { Match } from '../../play/matches/match.js';
import type { Round } from '../../play/party/round.js';
import type { Visitor } from '../../play/party/visitor.js';
import type { Answerer } from '../answers.js';
import { attend } from '../attend.js';
import { asCommand, parseYesOrNo, Quit, quitIfAsked, Y_OR_N, type PlainConsole } from '../console.js';
import { QUESTIONS } from '../dialect.js';
import { sayEnding } from '../position.js';
import type { Cue, Venue } from '../venue.js';
import { isOpenChoice, obeyTableCommand, tableHelp } from './commands.js';

const OTHERS_PLAYING = 'The others are still playing. Type who, or watch and a name.';
const NEXT_PROMPT = 'What next? (play and a game, who, or quit)';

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
  const isLate = visitor.needsName && room.isPlaying && !isHost && !visitor.mayClaimSeat;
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
    ...tableHelp(visitor),
    ...(isLate ? ['Give a name to chat, and to sit down for the next game.', NAME_PROMPT] : []),
    ...(!room.round && !room.isPlaying && room.plan
      ? [`Waiting for the game to start, with ${headcount(room).join(' and ')}.`]
      : []),
  ]);
}

/** Says whether the position has changed. */
async function obey(
  out: PlainConsole,
  visitor: Visitor,
  typed: string,
  answerer?: Answerer,
): Promise<boolean> {
  const { room } = visitor;
  const answer = asCommand(typed);
  quitIfAsked(answer);
  // The line that takes a seat back was typed without a question, so it is no move.
  if (visitor.stir() && !/^(say|who|set)\b/.test(answer)) return true;
  const { round, isPlaying: wasPlaying } = room;
  if (obeyTableCommand(out, visitor, typed)) return room.round !== round || room.isPlaying !== wasPlaying;
  if (visitor.needsName && ![...QUESTIONS, 'help', 'last'].includes(answer.split(' ')[0])) {
    visitor.takeName(typed);
    out.say(greeting(visitor));
    return false;
  }
  if (room.round?.isOver && visitor.isHost && answer !== 'help') {
    if (!room.isForOneGame && !/^(y|yes|again)$/.test(answer)) throw new InputError(PLAY_HELP);
    if (answer !== 'again' && !parseYesOrNo(answer)) throw new Quit();
    room.play();
    return true;
  }
  const isPlaying = answerer !== undefined && !visitor.match?.outcome;
  const hasMoved = isPlaying && (await answerer(typed));
  if (!isPlaying || answer === 'help') out.say(tableHelp(visitor));
  return hasMoved ?? false;
}

/** Which of a shared team's ninjas are whose. */
function shareLines({ game }: Match, { sharedGame }: Visitor): string[] {
  const sharers = sharedGame?.seats.filter(({ standIn }) => standIn !== 'removed') ?? [];
  const shares = sharers.length > 1 ? game.seating.ninjasFor(sharers.length) : [];
  return shares.map((ids, place) => `${sharers[place].name} sends ninja ${listed(ids.map(String))}.`);
}

function introduction(visitor: Visitor, match: Match, lines: string[]): string[] {
  const { contest } = match.save;
  if (!contest) return [`${gameTitle(match.save)}.`, ...lines, ...shareLines(match, visitor)];
  return [
    ...(visitor.mayMove ? ['Contest.', CONTEST_RULE] : [`You are watching ${contest.name}.`]),
    ...lines,
  ];
}

function cueAfterRound({ room, isHost }: Visitor): Cue {
  if (!isHost) return { lines: [AWAITING_HOST] };
  return { lines: [], prompt: room.isForOneGame ? `${PLAY_AGAIN} ${Y_OR_N}` : NEXT_PROMPT };
}

function cueFor(visitor: Visitor): Cue {
  const { room, match, isHost, contest } = visitor;
  if (match && visitor.mayMove)
    return { lines: [], prompt: narrators[match.save.game].prompt(match.state), showsPosition: true };
  if (room.round?.isOver) return cueAfterRound(visitor);
  if (!room.round)
    return { lines: [], prompt: isHost && !room.isDealing && !room.isForOneGame ? NEXT_PROMPT : undefined };
  if (contest) return { lines: contest.awaited.length > 0 ? [OTHERS_PLAYING] : [] };

  const waiting = waitingFor(room);
  const isOpen = match !== undefined && isOpenChoice(match);
  return {
    lines: waiting
      ? [
          `${waiting}.`,
          ...(isOpen && visitor.person ? ['Type point and an answer to say what you would do.'] : []),
        ]
      : [],
    showsPosition: isOpen,
  };
}

function resultsOf({ room, contest }: Visitor): string[] {
  const standings = contest?.standings;
  return [
    ...(standings ? [...placeLines(standings), ...comparisonLines(standings)] : []),
    ...hintsLines(room),
    tallyLine(room),
  ];
}

function hostedTable(out: PlainConsole, visitor: Visitor): Venue {
  const { room } = visitor;
  let heard = room.chat.at(-1)?.id ?? 0;
  let ended: Round | undefined;
  let results: string[] = [];
  return {
    get match() {
      return visitor.match;
    },
    chair: visitor,
    runner: room.runner,
    get isClosed() {
      return visitor.farewell !== undefined;
    },
    get isBetweenGames() {
      return !room.isPlaying;
    },
    get isAwaitingOthers() {
      return visitor.person !== undefined && visitor.sharedGame?.proposal?.by === visitor.person;
    },
    listensOutOfTurn: true,
    subscribe(listener) {
      // The results are taken down at once, since the host may have begun another game by the time they are told.
      const hear = (): void => {
        if (room.round?.isOver && room.round !== ended) {
          ended = room.round;
          results = resultsOf(visitor);
        }
        listener();
      };
      hear();
      return room.subscribe(hear);
    },
    news() {
      const remarks = room.chat.filter(({ id }) => id > heard);
      heard = remarks.at(-1)?.id ?? heard;
      return remarks.map(remarkLine);
    },
    results: () => results.splice(0),
    introduce: (match, lines) => introduction(visitor, match, lines),
    cue: () => cueFor(visitor),
    sayEnding: async (match, lines) =>
      match.save.contest ? out.say(lines) : sayEnding(out, room.runner, match, lines, []),
    obey: (typed, answerer) => obey(out, visitor, typed, answerer),
    pencil: { read: () => visitor.marks?.pencil ?? [], show: (pencil) => visitor.show({ pencil }) },
  };
}

export async function sitAtTable(out: PlainConsole, visitor: Visitor): Promise<void> {
  await welcome(out, visitor);
  await attend(out, hostedTable(out, visitor));
}

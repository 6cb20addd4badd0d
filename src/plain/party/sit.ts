import { gameTitle } from '../../narration/catalogue.js';
import { narrators } from '../../narration/games/list.js';
import { PLAY_AGAIN } from '../../narration/narrator.js';
import {
  AWAITING_HOST,
  headcount,
  invitation,
  NAME_PROMPT,
  rejoinLine,
  remarkLine,
  waitingFor,
} from '../../narration/party.js';
import { listed } from '../../narration/words.js';
import type { Match } from '../../play/matches/match.js';
import type { Party } from '../../play/party/party.js';
import type { Visitor } from '../../play/party/visitor.js';
import type { Answerer } from '../answers.js';
import { attend } from '../attend.js';
import { asCommand, parseYesOrNo, Quit, quitIfAsked, Y_OR_N, type PlainConsole } from '../console.js';
import { sayEnding } from '../position.js';
import type { Cue, Venue } from '../venue.js';
import { obeyTableCommand, tableHelp } from './commands.js';

async function welcome(out: PlainConsole, visitor: Visitor): Promise<void> {
  const { party } = visitor;
  out.say(visitor.isHost ? invitation(party) : [`This is a table of ${narrators[party.game].title}.`]);
  if (visitor.needsName) {
    await out.ask(NAME_PROMPT, (name) => {
      quitIfAsked(name);
      visitor.takeSeat(name);
      return true;
    });
  }
  const { member, apology, isHost } = visitor;
  out.say([
    ...(member && !isHost ? [rejoinLine(party, member)] : []),
    ...(apology ? [apology] : []),
    ...tableHelp(visitor),
    ...(party.isGathering ? [`Waiting for the game to start, with ${headcount(party).join(' and ')}.`] : []),
  ]);
}

/** Says whether the position has changed. */
async function obey(
  out: PlainConsole,
  visitor: Visitor,
  typed: string,
  answerer?: Answerer,
): Promise<boolean> {
  const { party } = visitor;
  const answer = asCommand(typed);
  quitIfAsked(answer);
  if (obeyTableCommand(out, visitor, typed)) return false;
  if (party.match?.outcome && visitor.isHost) {
    if (!parseYesOrNo(answer)) throw new Quit();
    party.again();
    return true;
  }
  const isPlaying = answerer !== undefined && !party.match?.outcome;
  const hasMoved = isPlaying && (await answerer(typed));
  if (!isPlaying || answer === 'help') out.say(tableHelp(visitor));
  return hasMoved ?? false;
}

/** Which of a shared team's ninjas are whose. */
function shareLines({ game }: Match, { members }: Party): string[] {
  const sharers = members.filter(({ standIn }) => standIn !== 'removed');
  const shares = sharers.length > 1 ? game.seating.ninjasFor(sharers.length) : [];
  return shares.map((ids, place) => `${sharers[place].name} sends ninja ${listed(ids.map(String))}.`);
}

function cueFor(visitor: Visitor, match: Match): Cue {
  if (visitor.mayMove) return { lines: [], prompt: narrators[match.save.game].prompt(match.state) };
  if (match.outcome)
    return visitor.isHost ? { lines: [], prompt: `${PLAY_AGAIN} ${Y_OR_N}` } : { lines: [AWAITING_HOST] };
  const waiting = waitingFor(visitor.party);
  return { lines: waiting ? [`${waiting}.`] : [] };
}

function hostedTable(out: PlainConsole, visitor: Visitor): Venue {
  const { party } = visitor;
  let heard = party.chat.at(-1)?.id ?? 0;
  return {
    get match() {
      return party.match;
    },
    chair: visitor,
    runner: party.runner,
    get isClosed() {
      return visitor.farewell !== undefined;
    },
    listensOutOfTurn: true,
    subscribe: party.subscribe,
    news() {
      const remarks = party.chat.filter(({ id }) => id > heard);
      heard = remarks.at(-1)?.id ?? heard;
      return remarks.map(remarkLine);
    },
    introduce: (match, lines) => [`${gameTitle(match.save)}.`, ...lines, ...shareLines(match, party)],
    cue: (match) => cueFor(visitor, match),
    sayEnding: (match, lines) => sayEnding(out, party.runner, match, lines, []),
    obey: (typed, answerer) => obey(out, visitor, typed, answerer),
    showPencil: (pencil) => visitor.show({ pencil }),
  };
}

export async function sitAtTable(out: PlainConsole, visitor: Visitor): Promise<void> {
  await welcome(out, visitor);
  await attend(out, hostedTable(out, visitor));
}

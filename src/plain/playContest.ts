import { parsePlayerName } from '../engine/players.js';
import { ignoringFailure } from '../engine/util/errors.js';
import { CONTEST_RULE, termsLines } from '../narration/contest.js';
import { narrators } from '../narration/games/list.js';
import { NAME_PROMPT, remarkLine } from '../narration/party.js';
import { onlyChair } from '../play/matches/chair.js';
import { challengeLine, nameIn } from '../play/matches/contests.js';
import type { Sitting } from '../play/matches/intent.js';
import { Lobby } from '../play/matches/lobby.js';
import { Match } from '../play/matches/match.js';
import { SoloContest } from '../play/party/soloContest.js';
import { attend } from './attend.js';
import { PlainConsole } from './console.js';
import { castleLines, progressTeller } from './party/contestLines.js';
import { heading } from './transcript.js';
import type { Venue } from './venue.js';

function contestVenue(out: PlainConsole, solo: SoloContest): Venue {
  const { contest, player } = solo;
  const board = (): Match => contest.boards[0];
  const progress = progressTeller();
  let heard = 0;
  let told = 0;
  return {
    get match() {
      return board();
    },
    get chair() {
      return onlyChair(board());
    },
    runner: solo.runner,
    get isClosed() {
      return contest.isOver;
    },
    isBetweenGames: false,
    listensOutOfTurn: false,
    subscribe: solo.subscribe,
    news() {
      const remarks = solo.chat.remarks.filter(({ id }) => id > heard);
      heard = remarks.at(-1)?.id ?? heard;
      return remarks.map(remarkLine);
    },
    results() {
      const results = contest.results.slice(told);
      told += results.length;
      if (results.length > 0) contest.noteReady(player);
      return results.flatMap((result) => ['', ...castleLines(result)]);
    },
    introduce: (match, lines) => [heading(match), ...lines, CONTEST_RULE, ...termsLines(match.save)],
    cue() {
      const { save, state } = board();
      const isAsked = contest.awaited.length > 0;
      return {
        lines: [],
        prompt: isAsked ? narrators[save.game].prompt(state) : undefined,
        showsPosition: isAsked,
      };
    },
    gossip: () => progress(contest, player),
    sayEnding: async (_match, lines) => out.say(lines),
    obey: async (typed, answerer) => (await answerer?.(typed)) ?? false,
  };
}

/** A script is not asked, since it would have no answer ready. */
async function nameForCode(out: PlainConsole, { storage }: Lobby): Promise<string | undefined> {
  const known = storage.playerName();
  if (known || !out.isTerminal) return known;
  out.say([`${NAME_PROMPT} It goes into your challenges.`]);
  const typed = await out.readLine();
  const name = typed && ignoringFailure(() => parsePlayerName(typed, 0));
  if (name) storage.noteName(name);
  return name || undefined;
}

/** Plays a contest at one keyboard through all its castles, and gives the last board. */
export async function playContest(out: PlainConsole, lobby: Lobby, sitting: Sitting): Promise<Match> {
  const solo = new SoloContest(lobby, sitting);
  solo.contest.follow();
  await attend(out, contestVenue(out, solo)).finally(() => solo.contest.stop());
  const [last] = solo.contest.boards;
  const line = challengeLine(last.save, nameIn(last.save) ?? (await nameForCode(out, lobby)));
  out.say([`To ${last.save.contest?.challenge ? 'answer' : 'challenge a friend'}, send this:`, line]);
  return last;
}

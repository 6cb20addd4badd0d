import { parsePlayerName } from '#engine/players.js';
import { ignoringFailure } from '#engine/util/errors.js';
import { narrators } from '#narration/games/list.js';
import { CHALLENGE_NAME_PROMPT, messageLine } from '#narration/room.js';
import { challengeLine, nameIn, type ContestBoard } from '#play/contests.js';
import type { Launcher } from '#play/launcher.js';
import { localControls } from '#play/matches/controls.js';
import type { Match } from '#play/matches/match.js';
import { SoloContest } from '#play/room/soloContest.js';
import { quitIfAsked, type PlainConsole } from './console.js';
import {
  castleLines,
  noteResultsHeard,
  progressTeller,
  readyPrompt,
  takeReadiness,
  termsFor,
} from './room/contestLines.js';
import { runSession } from './runSession.js';
import type { PlainSession } from './session.js';
import { heading } from './transcript.js';

function contestSession(out: PlainConsole, solo: SoloContest): PlainSession {
  const { contest, player } = solo;
  const board = (): Match => contest.boards[0];
  const progress = progressTeller();
  const unheard = solo.chat.reader();
  let told = 0;
  return {
    get match() {
      return board();
    },
    get controls() {
      return localControls(board());
    },
    runner: solo.runner,
    get isClosed() {
      return contest.isOver;
    },
    isBetweenGames: false,
    listensOutOfTurn: false,
    subscribe: solo.subscribe,
    news: () => unheard().map(messageLine),
    results() {
      const results = contest.results.slice(told);
      told += results.length;
      if (results.length > 0) noteResultsHeard(contest, player);
      return results.flatMap((result) => ['', ...castleLines(result)]);
    },
    introduce: (match, lines) => [heading(match), ...lines, ...termsFor(contest, match, player)],
    cue() {
      const { save, state } = board();
      const isAsked = contest.awaited.length > 0;
      return {
        lines: [],
        prompt: isAsked ? narrators[save.game].prompt(state) : readyPrompt(contest, player),
        showsPosition: isAsked,
      };
    },
    progress: () => progress(contest, player),
    sayEnding: async (_match, lines) => out.say(lines),
    async handleLine(typed, answerer) {
      quitIfAsked(typed);
      const { podium } = contest;
      if (takeReadiness(typed, contest, player)) return podium !== undefined;
      return (await answerer?.(typed)) ?? false;
    },
  };
}

async function askName(out: PlainConsole, { storage }: Launcher): Promise<string | undefined> {
  out.say([CHALLENGE_NAME_PROMPT]);
  const typed = await out.readLine();
  const name = typed && ignoringFailure(() => parsePlayerName(typed, 0));
  if (name) storage.noteName(name);
  return name || undefined;
}

/** Plays a contest at one keyboard through all its castles. */
export async function playContest(out: PlainConsole, launcher: Launcher, match: ContestBoard): Promise<void> {
  const solo = new SoloContest(launcher, match);
  // Stopping saves the time that is left, which a signal must not skip.
  const stop = (): void => solo.contest.stop();
  process.prependListener('exit', stop);
  solo.contest.follow();
  // A script is ready from the start.
  if (!out.isTerminal) solo.contest.noteReady(solo.player);
  try {
    await runSession(out, contestSession(out, solo));
  } finally {
    process.off('exit', stop);
    stop();
  }
  const [last] = solo.contest.boards;
  // A move that came too late must not be taken for a name.
  const mayAsk = out.isTerminal && !solo.contest.wasCutShort(solo.player);
  const known = nameIn(last.save) ?? launcher.storage.playerName();
  const line = challengeLine(last.save, known ?? (mayAsk ? await askName(out, launcher) : undefined));
  out.say([`To ${last.save.contest?.challenge ? 'answer' : 'challenge a friend'}, send this:`, line]);
}

import { InputError } from '#engine/util/errors.js';
import { parseWholeNumber } from '#engine/util/text.js';
import { numberedLines, numberedListOf, startLessonOrPuzzle } from '#narration/lessonsAndPuzzles.js';
import { againQuestion } from '#narration/narrator.js';
import { everySoOften } from '#narration/records.js';
import { closingLines } from '#narration/room.js';
import { isContestBoard } from '#play/contests.js';
import { playAgain, type GameToPlay, type Intent } from '#play/intent.js';
import type { Launcher } from '#play/launcher.js';
import { Match } from '#play/matches/match.js';
import type { Visitor } from '#play/room/visitor.js';
import { InputEnded, Quit, quitIfAsked, Y_OR_N, type PlainConsole } from './console.js';
import { plainViews } from './games/list.js';
import { askMenu } from './menu.js';
import { playContest } from './playContest.js';
import { playMatch } from './playMatch.js';
import { recordsLines } from './records.js';
import { playInRoom } from './room/playInRoom.js';
import { printTranscript } from './transcript.js';

async function askLessonOrPuzzle(
  out: PlainConsole,
  launcher: Launcher,
  kind: 'lesson' | 'puzzle',
): Promise<Intent> {
  const list = numberedListOf(
    kind,
    (await launcher.records({ onProgress: everySoOften(out.aside) })).puzzles,
  );
  out.say(numberedLines(list));
  const number = await out.ask(`${list.question} (1-${list.items.length}, or quit)`, (answer) => {
    quitIfAsked(answer);
    return parseWholeNumber(answer, list.items.length);
  });
  return { to: kind, number };
}

async function wantsAnother(out: PlainConsole, toPlay: GameToPlay): Promise<boolean> {
  try {
    return await out.askYesOrNo(`${againQuestion(toPlay)} ${Y_OR_N}`);
  } catch (error) {
    if (error instanceof InputEnded) return false;
    throw error;
  }
}

async function hostRoom(out: PlainConsole, host: Visitor): Promise<void> {
  try {
    await playInRoom(out, host);
  } finally {
    host.leave();
    out.say(closingLines(host.room));
  }
}

/** Does one thing, and says what follows from it, if anything does. */
async function carryOut(out: PlainConsole, launcher: Launcher, intent: Intent): Promise<Intent | undefined> {
  switch (intent.to) {
    case 'menu':
      return askMenu(out, launcher);
    case 'new': {
      const { game, given, seed, metadata } = intent;
      const { welcome, setUp } = plainViews[game];
      if (welcome) out.say([welcome]);
      return {
        to: 'play',
        match: await launcher.start({ game, options: await setUp(out, given, launcher), seed }, metadata),
        given,
      };
    }
    case 'daily':
      return { to: 'play', match: await launcher.daily(intent.date, intent.belt) };
    case 'lesson':
    case 'puzzle':
      return intent.number
        ? startLessonOrPuzzle(intent.to, intent.number, launcher)
        : askLessonOrPuzzle(out, launcher, intent.to);
    case 'edit':
      throw new InputError(
        'The workshop needs the full screen. A castle file can also be written in any editor, and tried with "check --castle".',
      );
    case 'host':
      throw new InputError('To open a table, run "ninja-tui host".');
    case 'room':
      return void (await hostRoom(out, intent.visitor));
    case 'play': {
      if (intent.match.save.party)
        out.aside('This game was saved at a table. To reopen that, run: ninja-tui host resume');
      if (isContestBoard(intent.match)) return void (await playContest(out, launcher, intent.match));
      await playMatch(out, launcher.runner, intent);
      const { save, mode, outcome } = intent.match;
      const offersAgain =
        plainViews[save.game].offersAgain ||
        intent.match.wasResigned ||
        intent.lesson ||
        (mode.mayTakeBack && outcome === 'lost');
      return offersAgain && (await wantsAnother(out, intent)) ? playAgain(intent, 'plain') : undefined;
    }
    case 'replay':
      return void printTranscript(out, new Match(intent.save));
    case 'review':
      return void out.say(
        plainViews[intent.save.game].review(
          out,
          await launcher.runner.run('review', intent.save),
          intent.save,
        ),
      );
    case 'records':
      return void out.say(
        recordsLines(out, await launcher.recordsInFull({ onProgress: everySoOften(out.aside) })),
      );
  }
}

export async function runPlain(out: PlainConsole, launcher: Launcher, first: Intent): Promise<void> {
  try {
    for (let intent: Intent | undefined = first; intent;) intent = await carryOut(out, launcher, intent);
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
  }
}

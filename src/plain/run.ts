import { PLAY_AGAIN_PROMPT } from '../narration/narrator.js';
import { everySoOften } from '../narration/records.js';
import { playAgain, type Intent } from '../play/matches/intent.js';
import type { Lobby } from '../play/matches/lobby.js';
import { Match } from '../play/matches/match.js';
import { InputEnded, Quit, type PlainConsole } from './console.js';
import { dialects } from './games/list.js';
import { askMenu } from './menu.js';
import { playMatch } from './playMatch.js';
import { recordsLines } from './records.js';
import { printTranscript } from './transcript.js';

async function wantsAnother(out: PlainConsole): Promise<boolean> {
  try {
    return await out.askYesOrNo(PLAY_AGAIN_PROMPT);
  } catch (error) {
    if (error instanceof InputEnded) return false;
    throw error;
  }
}

/** Does one thing, and says what follows from it, if anything does. */
async function carryOut(out: PlainConsole, lobby: Lobby, intent: Intent): Promise<Intent | undefined> {
  switch (intent.to) {
    case 'menu':
      return askMenu(out, lobby);
    case 'new': {
      const { game, given, seed } = intent;
      const { welcome, setUp } = dialects[game];
      if (welcome) out.say([welcome]);
      return {
        to: 'play',
        match: await lobby.start({ game, options: await setUp(out, given, lobby), seed }),
        given,
      };
    }
    case 'daily':
      return { to: 'play', match: await lobby.daily(intent.date) };
    case 'play': {
      await playMatch(out, lobby.runner, intent.match);
      const { offersAgain } = dialects[intent.match.save.game];
      return offersAgain && (await wantsAnother(out)) ? playAgain(intent) : undefined;
    }
    case 'replay':
      return void printTranscript(out, new Match(intent.save));
    case 'review':
      return void out.say(
        dialects[intent.save.game].review(out, await lobby.runner.run('review', intent.save), intent.save),
      );
    case 'records':
      return void out.say(recordsLines(out, await lobby.records({ onProgress: everySoOften(out.aside) })));
  }
}

export async function runPlain(out: PlainConsole, lobby: Lobby, first: Intent): Promise<void> {
  try {
    for (let intent: Intent | undefined = first; intent;) intent = await carryOut(out, lobby, intent);
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
  }
}

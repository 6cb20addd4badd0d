import { games } from '../engine/games/list.js';
import { TRAIL_WELCOME } from '../narration/games/trail/narrator.js';
import type { Intent } from '../play/matches/intent.js';
import type { Dealt, Lobby } from '../play/matches/lobby.js';
import { Match } from '../play/matches/match.js';
import { nextSeed } from '../play/matches/newGame.js';
import { Quit, type PlainConsole } from './console.js';
import { reviewLines } from './games/battle/review.js';
import { dialects } from './games/list.js';
import { askMenu } from './menu.js';
import { playMatch } from './playMatch.js';
import { recordsLines } from './records.js';
import { askMap, askPlayAgain, askPlayers } from './setup.js';
import { printTranscript } from './transcript.js';

/** Does one thing, and says what follows from it, if anything does. */
async function carryOut(out: PlainConsole, lobby: Lobby, intent: Intent): Promise<Intent | undefined> {
  const play = async (dealt: Dealt, keepsPlayers: boolean = false): Promise<Intent | undefined> => {
    const match = await dealt;
    await playMatch(out, lobby.runner, match);
    const { game, setup, seed } = match.save;
    const again = dialects[game].again?.(setup, nextSeed(seed), keepsPlayers);
    return again && (await askPlayAgain(out)) ? again : undefined;
  };

  switch (intent.to) {
    case 'menu':
      return askMenu(out, lobby);
    case 'quest': {
      const options = { map: intent.map ?? (await askMap(out)), team: intent.team };
      return play(lobby.start({ game: 'quest', options, seed: intent.seed }));
    }
    case 'trail': {
      out.say([TRAIL_WELCOME]);
      const options = { ...intent.lines, names: intent.names ?? (await askPlayers(out)) };
      return play(lobby.start({ game: 'trail', options, seed: intent.seed }), intent.names !== undefined);
    }
    case 'start':
      return play(lobby.start(intent.request));
    case 'daily':
      return play(lobby.daily(intent.date));
    case 'play':
      return play(intent.match);
    case 'replay':
      return void printTranscript(out, new Match(games[intent.save.game], intent.save));
    case 'review':
      return void out.say(reviewLines(out, await lobby.runner.run('review', intent.save)));
    case 'records':
      return void out.say(recordsLines(out, await lobby.records()));
  }
}

export async function runPlain(out: PlainConsole, lobby: Lobby, first: Intent): Promise<void> {
  try {
    for (let intent: Intent | undefined = first; intent;) intent = await carryOut(out, lobby, intent);
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
  }
}

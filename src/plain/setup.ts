import type { GameMap } from '../engine/battle/model.js';
import { bundledMapIds, DEFAULT_MAP, loadMap } from '../engine/content/maps.js';
import { InputError } from '../engine/errors.js';
import { parsePlayerCount, parsePlayerName } from '../engine/trail/players.js';
import { MAP_PROMPT } from '../narration/battle.js';
import { namePrompt, PLAY_AGAIN_PROMPT, PLAYER_COUNT_PROMPT } from '../narration/trail.js';
import { InputEnded, quitIfAsked, type PlainConsole } from './console.js';

export function askMap(out: PlainConsole): Promise<GameMap> {
  const choices = `Name one of ${bundledMapIds().join(', ')}, or a file of your own.`;
  out.say([choices]);
  return out.ask(MAP_PROMPT, (answer) => {
    quitIfAsked(answer);
    return answer.toLowerCase() === 'help' ? void out.say([choices]) : loadMap(answer || DEFAULT_MAP);
  });
}

export async function askPlayers(out: PlainConsole): Promise<string[]> {
  const count = await out.ask(PLAYER_COUNT_PROMPT, (answer) => {
    quitIfAsked(answer);
    return parsePlayerCount(answer);
  });
  const names: string[] = [];
  for (let seat = 0; seat < count; seat++) {
    names.push(await out.ask(namePrompt(seat), (answer) => parsePlayerName(answer, seat)));
  }
  return names;
}

export async function askPlayAgain(out: PlainConsole): Promise<boolean> {
  try {
    return await out.ask(PLAY_AGAIN_PROMPT, (answer) => {
      if (/^(y|yes)$/i.test(answer)) return true;
      if (/^(n|no|quit)$/i.test(answer)) return false;
      throw new InputError('Type Y or N.');
    });
  } catch (error) {
    if (error instanceof InputEnded) return false;
    throw error;
  }
}

import { bundledMapIds, DEFAULT_MAP, loadMap } from '../engine/content/maps.js';
import type { GameMap } from '../engine/games/battle/model.js';
import { parsePlayerCount, parsePlayerName } from '../engine/games/trail/players.js';
import { InputError } from '../engine/util/errors.js';
import { MAP_PROMPT } from '../narration/games/battle/events.js';
import { namePrompt, PLAY_AGAIN_PROMPT, PLAYER_COUNT_PROMPT } from '../narration/games/trail/narrator.js';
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

export function askYesOrNo(out: PlainConsole, prompt: string): Promise<boolean> {
  return out.ask(prompt, (answer) => {
    quitIfAsked(answer);
    if (/^(y|yes|n|no)$/i.test(answer)) return /^y/i.test(answer);
    throw new InputError('Type Y or N.');
  });
}

export async function askPlayAgain(out: PlainConsole): Promise<boolean> {
  try {
    return await askYesOrNo(out, PLAY_AGAIN_PROMPT);
  } catch (error) {
    if (error instanceof InputEnded) return false;
    throw error;
  }
}

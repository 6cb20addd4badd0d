import { GAME_IDS } from '../engine/games/list.js';
import { InputError } from '../engine/util/errors.js';
import { catalogue, type CatalogueEntry } from '../narration/catalogue.js';
import { narrators } from '../narration/games/list.js';
import type { Intent } from '../play/matches/intent.js';
import type { Lobby } from '../play/matches/lobby.js';
import { asCommand, quitIfAsked, type PlainConsole } from './console.js';
import { changeSetting, settingsLines } from './settings.js';

function entryLine({ word, title, tagline, duration }: CatalogueEntry): string {
  return `${word}: ${title}. ${tagline}.${duration ? ` About ${duration}.` : ''}`;
}

export function askMenu(out: PlainConsole, lobby: Lobby): Promise<Intent> {
  const entries = catalogue(lobby).filter(({ word }) => word);
  const words = `${entries.map(({ word }) => word).join(', ')}, settings, help, or quit`;
  out.say(['ninja-tui', ...entries.map(entryLine)]);
  return out.ask(`What will you play? (${words})`, async (typed) => {
    const answer = asCommand(typed);
    quitIfAsked(answer);
    if (answer === 'help')
      return void out.say(GAME_IDS.flatMap((id) => [`${narrators[id].title}:`, ...narrators[id].rules, '']));
    if (/^set\b/.test(answer)) return void changeSetting(out, answer.split(' ').slice(1));
    if (answer === 'settings') {
      out.say(settingsLines(out));
      // Scripts expect this one question, and no other.
      return void out.settings.change({ showOdds: await out.askYesOrNo('Show the odds? (Y or N)') });
    }
    const entry = entries.find(({ word }) => word === answer);
    if (!entry) throw new InputError(`Type ${words}.`);
    return entry.intent();
  });
}

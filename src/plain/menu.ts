import { loadFortunes } from '../engine/content/fortunes.js';
import { DEFAULT_MAP, loadMap } from '../engine/content/maps.js';
import { GAME_IDS } from '../engine/game.js';
import { InputError } from '../engine/util/errors.js';
import { DAILY, narrators } from '../narration/games/list.js';
import { campaignRequest, tacticsRequest, type Intent } from '../play/matches/intent.js';
import type { Lobby } from '../play/matches/lobby.js';
import { quitIfAsked, type PlainConsole } from './console.js';
import { askYesOrNo } from './setup.js';

interface Entry {
  word: string;
  about: string;
  intent(): Intent;
}

function about({ title, tagline, duration }: typeof DAILY): string {
  return `${title}. ${tagline}. About ${duration}.`;
}

function entriesFor(lobby: Lobby): Entry[] {
  const latest = lobby.folder.latestUnfinished();
  const entries: Entry[] = [
    { word: 'quest', about: about(narrators.quest), intent: () => ({ to: 'quest' }) },
    {
      word: 'trail',
      about: about(narrators.trail),
      intent: () => ({ to: 'trail', lines: loadFortunes() }),
    },
    {
      word: 'tactics',
      about: about(narrators.tactics),
      intent: () => ({ to: 'start', request: tacticsRequest(loadMap(DEFAULT_MAP)) }),
    },
    {
      word: 'campaign',
      about: about(narrators.campaign),
      intent: () => ({ to: 'start', request: campaignRequest(false) }),
    },
    { word: 'daily', about: about(DAILY), intent: () => ({ to: 'daily' }) },
    { word: 'records', about: 'Past games, win rates and dice.', intent: () => ({ to: 'records' }) },
  ];
  if (!latest) return entries;
  const carryOn = (): Intent => ({ to: 'play', match: lobby.resume(latest) });
  return [
    { word: 'continue', about: `Carry on with ${narrators[latest.save.game].title}.`, intent: carryOn },
    ...entries,
  ];
}

export function askMenu(out: PlainConsole, lobby: Lobby): Promise<Intent> {
  const entries = entriesFor(lobby);
  const words = `${entries.map(({ word }) => word).join(', ')}, settings, help, or quit`;
  out.say(['ninja-tui', ...entries.map((entry) => `${entry.word}: ${entry.about}`)]);
  return out.ask(`What will you play? (${words})`, async (typed) => {
    const answer = typed.toLowerCase();
    quitIfAsked(answer);
    if (answer === 'help')
      return void out.say(GAME_IDS.flatMap((id) => [`${narrators[id].title}:`, ...narrators[id].rules, '']));
    // The other settings concern only the full screen.
    if (answer === 'settings')
      return void out.options.settings.change({ showOdds: await askYesOrNo(out, 'Show the odds? (Y or N)') });
    const entry = entries.find(({ word }) => word === answer);
    if (!entry) throw new InputError(`Type ${words}.`);
    return entry.intent();
  });
}

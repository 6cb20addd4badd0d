import { BELTS } from '#engine/belts.js';
import { GAME_IDS } from '#engine/games/list.js';
import { InputError } from '#engine/util/errors.js';
import { catalogue, type CatalogueEntry } from '#narration/catalogue.js';
import { narrators } from '#narration/games/list.js';
import { acceptChallenge, looksLikeChallenge } from '#play/contests.js';
import type { Intent } from '#play/intent.js';
import type { Launcher } from '#play/launcher.js';
import { asCommand, quitIfAsked, type PlainConsole } from './console.js';
import { changeSetting, settingsLines } from './settings.js';

/** A belt is typed after its game, so that one word is enough to start playing. */
function entryLines({ word, title, tagline, duration, belts }: CatalogueEntry): string[] {
  return [
    `${word}: ${title}. ${tagline}.${duration ? ` About ${duration}.` : ''}`,
    ...(belts ? BELTS.slice(1).map((belt) => `${word} ${belt}: ${belts[belt]}.`) : []),
  ];
}

export async function askMenu(out: PlainConsole, launcher: Launcher): Promise<Intent> {
  const entries = catalogue(launcher, await launcher.storage.latestUnfinished()).filter(({ word }) => word);
  const words = `${entries.map(({ word }) => word).join(', ')}, settings, help, or quit`;
  out.say(['ninja-tui', ...entries.flatMap(entryLines)]);
  return out.ask(`What will you play? (${words})`, async (typed) => {
    const answer = asCommand(typed);
    quitIfAsked(answer);
    if (answer === 'help')
      return void out.say(GAME_IDS.flatMap((id) => [`${narrators[id].title}:`, ...narrators[id].rules, '']));
    if (looksLikeChallenge(typed)) return { to: 'play', match: await acceptChallenge(launcher, typed) };
    if (/^set\b/.test(answer)) return void changeSetting(out, answer.split(' ').slice(1));
    if (answer === 'settings') return void out.say(settingsLines(out));
    const belt = BELTS.find((name) => answer.endsWith(` ${name}`));
    const entry = entries.find(({ word, belts }) => answer === (belts && belt ? `${word} ${belt}` : word));
    if (!entry) throw new InputError(`Type ${words}.`);
    return entry.intent(belt);
  });
}

import { Command, Option } from 'commander';
import { InputError } from '#engine/util/errors.js';
import { quoted } from '#engine/util/text.js';
import { SETTINGS, wordFor, type Setting } from '#saves/settings.js';
import manifest from '../../package.json' with { type: 'json' };
import { addCheck } from './commands/check.js';
import { addChallenge, addContest, addShare } from './commands/contests.js';
import { addDaily } from './commands/daily.js';
import { addGames, addOdds } from './commands/games.js';
import { addHost } from './commands/host.js';
import { addLesson, addPuzzle } from './commands/lessonsAndPuzzles.js';
import { addRecords, addReplay, addResume, addReview } from './commands/savedGames.js';
import { GAME_EXTRAS } from './games/list.js';
import { launch } from './launch.js';
import { warn } from './output.js';

const COMMANDS = [
  addGames,
  addDaily,
  addLesson,
  addPuzzle,
  ...GAME_EXTRAS,
  addContest,
  addChallenge,
  addShare,
  addHost,
  addResume,
  addReplay,
  addReview,
  addRecords,
  addOdds,
  addCheck,
];

/** Commander turns `--two-words` back into the setting's own name, `twoWords`. */
function flagsOf({ key, values, flags }: Setting): Option[] {
  if (!flags) return [];
  const [help, noHelp] = flags;
  const name = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return values.includes(true)
    ? [new Option(`--${name}`, help), new Option(`--no-${name}`, noHelp)]
    : [new Option(`--${name} <${name}>`, help).choices(values.map(wordFor))];
}

export function createProgram(): Command {
  const program = new Command('ninja-tui')
    .description('Ninja games for the terminal. With no command, it opens the title menu.')
    .version(manifest.version)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      outputError: (text) =>
        warn(
          text
            .replace(/^error: /, '')
            .trim()
            .replaceAll('\n', ' '),
        ),
    })
    .helpCommand(true)
    .exitOverride();
  for (const option of SETTINGS.flatMap(flagsOf)) program.addOption(option);
  for (const add of COMMANDS) add(program);

  // Set after the commands are added, since they would inherit it.
  return program.allowExcessArguments().action(() => {
    const [unknown] = program.args;
    if (unknown !== undefined)
      throw new InputError(`There is no command ${quoted(unknown)}. See "ninja-tui --help".`);
    return launch(program, () => ({ to: 'menu' }));
  });
}

import { Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../engine/util/errors.js';
import { quoted } from '../engine/util/text.js';
import { SPEEDS, THEMES } from '../saves/settings.js';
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

export function createProgram(): Command {
  const program = new Command('ninja-tui')
    .description('Ninja games for the terminal. With no command, it opens the title menu.')
    .version(manifest.version)
    .option('--plain', 'play line by line, for screen readers and scripts')
    .option('--no-plain', 'use the full screen, whatever the settings say')
    .option('--brief', 'play line by line, and say only what has changed')
    .option('--no-brief', 'say everything, whatever the settings say')
    .option('--ascii', 'draw with ASCII characters only')
    .option('--no-ascii', 'draw with Unicode, whatever the terminal seems to be')
    .addOption(new Option('--speed <speed>', 'how fast animations run').choices(SPEEDS))
    .addOption(new Option('--theme <theme>', 'which colours to use').choices(THEMES))
    .option('--background', "paint the theme's own background")
    .option('--no-background', "keep the terminal's own background")
    .option('--mouse', 'click and scroll with the mouse')
    .option('--no-mouse', 'leave the mouse to the terminal, for selecting text')
    .option('--art', 'draw the pictures')
    .option('--no-art', 'drop the pictures')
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
  for (const add of COMMANDS) add(program);

  // Set after the commands are added, since they would inherit it.
  return program.allowExcessArguments().action(() => {
    const [unknown] = program.args;
    if (unknown !== undefined)
      throw new InputError(`There is no command ${quoted(unknown)}. See "ninja-tui --help".`);
    return launch(program, () => ({ to: 'menu' }));
  });
}

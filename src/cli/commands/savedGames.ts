import type { Command } from 'commander';
import { InputError } from '#engine/util/errors.js';
import { parseWholeNumber } from '#engine/util/text.js';
import { everySoOften } from '#narration/records.js';
import type { Launcher } from '#play/launcher.js';
import type { SavedGame } from '#saves/format.js';
import { flag, jsonFlag, subcommand } from '../flags.js';
import { launch, plainLauncher } from '../launch.js';
import { printJson, warn } from '../output.js';

export function addResume(program: Command): void {
  subcommand(program, 'resume [file]', 'carry on a game; by default the latest unfinished one').action(
    (file?: string) =>
      launch(program, async (launcher) => ({
        to: 'play',
        match: launcher.resume(await launcher.find('unfinished', file)),
      })),
  );
}

export function addReplay(program: Command): void {
  const flags = [
    flag('--take-over <move>', 'play on from this move, as practice', (text) =>
      parseWholeNumber(text, Infinity),
    ),
  ];
  subcommand(program, 'replay [file]', 'watch a game; by default the latest finished one', flags).action(
    (file: string | undefined, { takeOver }: { takeOver?: number }) =>
      launch(program, async (launcher) => {
        const { save, outcome } = await launcher.find('finished', file);
        if (takeOver === undefined) return { to: 'replay', save };
        const last = save.turns.length + (outcome ? 0 : 1);
        if (takeOver > last)
          throw new InputError(`--take-over must be a move from 1 to ${last} for this game.`);
        return { to: 'play', match: launcher.takeOver(save, takeOver - 1) };
      }),
  );
}

export function addReview(program: Command): void {
  subcommand(program, 'review [file]', 'split a game into luck and skill, move by move', [jsonFlag()]).action(
    async (file: string | undefined, { json }: { json?: boolean }) => {
      const find = async (launcher: Launcher): Promise<SavedGame> =>
        (await launcher.find('finished', file)).save;
      if (!json) return launch(program, async (launcher) => ({ to: 'review', save: await find(launcher) }));
      const launcher = plainLauncher();
      return printJson(await launcher.runner.run('review', await find(launcher)));
    },
  );
}

export function addRecords(program: Command): void {
  subcommand(program, 'records', 'show your progress, past games and dice', [jsonFlag()]).action(
    async ({ json }: { json?: boolean }) =>
      json
        ? printJson(await plainLauncher().recordsInFull({ onProgress: everySoOften(warn) }))
        : launch(program, () => ({ to: 'records' })),
  );
}

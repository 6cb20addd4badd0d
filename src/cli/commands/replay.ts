import type { Command } from 'commander';
import { InputError } from '../../engine/util/errors.js';
import { flag, parseWholeNumber, subcommand } from '../flags.js';
import { launch } from '../launch.js';

export function addReplay(program: Command): void {
  const flags = [
    flag('--take-over <move>', 'play on from this move, as practice', (text) =>
      parseWholeNumber(text, Infinity),
    ),
  ];
  subcommand(program, 'replay [file]', 'watch a game; by default the latest finished one', flags).action(
    (file: string | undefined, { takeOver }: { takeOver?: number }) =>
      launch(program, (lobby) => {
        const { save, outcome } = lobby.find('finished', file);
        if (takeOver === undefined) return { to: 'replay', save };
        const last = save.turns.length + (outcome ? 0 : 1);
        if (takeOver > last)
          throw new InputError(`--take-over must be a move from 1 to ${last} for this game.`);
        return { to: 'play', match: lobby.takeOver(save, takeOver - 1) };
      }),
  );
}

import type { Command } from 'commander';
import { jsonFlag, subcommand } from '../flags.js';
import { launch, plainLobby } from '../launch.js';
import { printJson } from '../output.js';

export function addReview(program: Command): void {
  subcommand(program, 'review [file]', 'split a game into luck and skill, move by move', [jsonFlag()]).action(
    async (file: string | undefined, { json }: { json?: boolean }) => {
      if (!json)
        return launch(program, (lobby) => ({ to: 'review', save: lobby.find('finished', file).save }));
      const lobby = plainLobby();
      return printJson(await lobby.runner.run('review', lobby.find('finished', file).save));
    },
  );
}

import type { Command } from 'commander';
import { jsonFlag, subcommand } from '../flags.js';
import { launch, plainLobby } from '../launch.js';
import { printJson } from '../output.js';

export function addRecords(program: Command): void {
  subcommand(program, 'records', 'show past games, win rates and dice', [jsonFlag()]).action(
    async ({ json }: { json?: boolean }) =>
      json ? printJson(await plainLobby().records()) : launch(program, () => ({ to: 'records' })),
  );
}

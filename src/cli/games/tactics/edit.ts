import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { resolveTypedPath } from '../../../engine/content/paths.js';
import { loadDraft } from '../../../engine/games/tactics/content/castles.js';
import { subcommand } from '../../flags.js';
import { launch } from '../../launch.js';

export function addEdit(program: Command): void {
  subcommand(program, 'edit [file]', 'make a map or a castle in the workshop').action((typed?: string) =>
    launch(program, () => {
      const file = typed === undefined ? undefined : resolveTypedPath(typed);
      // A bad file is refused before the screen opens. One that is not there yet is where the new castle will go.
      if (file !== undefined && existsSync(file)) loadDraft(file);
      return { to: 'edit', file };
    }),
  );
}

import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { subcommand } from '#cli/flags.js';
import { launch } from '#cli/launch.js';
import { resolveTypedPath } from '#engine/content/paths.js';
import { loadDraft } from '#engine/games/tactics/content/castles.js';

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

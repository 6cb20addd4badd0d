import type { Command } from 'commander';
import { subcommand } from '../flags.js';
import { launch } from '../launch.js';

export function addResume(program: Command): void {
  subcommand(program, 'resume [file]', 'carry on a game; by default the latest unfinished one').action(
    (file?: string) =>
      launch(program, (lobby) => ({ to: 'play', match: lobby.resume(lobby.find('unfinished', file)) })),
  );
}

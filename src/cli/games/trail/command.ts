import type { Command } from 'commander';
import { loadFortunes } from '../../../engine/content/fortunes.js';
import { getPlayerNames } from '../../../engine/games/trail/players.js';
import { eventFlags, flag, seedFlag, subcommand } from '../../flags.js';
import { launch } from '../../launch.js';

interface TrailFlags {
  players?: string[];
  good?: string;
  bad?: string;
  seed?: string;
}

export function addTrail(program: Command): void {
  const players = flag('--players <names>', 'names with commas between: "Aiko,Jane Jetson"', (text) =>
    getPlayerNames(text.split(',')),
  );
  subcommand(program, 'trail', 'play Lantern Trail', [players, ...eventFlags(), seedFlag()]).action(
    (flags: TrailFlags) =>
      launch(program, () => ({
        to: 'trail',
        lines: loadFortunes(flags),
        names: flags.players,
        seed: flags.seed,
      })),
  );
}

import type { Command } from 'commander';
import { DEFAULT_MAP, loadMap } from '../../../engine/content/maps.js';
import type { TacticsOptions } from '../../../engine/games/tactics/deal.js';
import { checkStronghold } from '../../../engine/games/tactics/stronghold.js';
import { subcommand, tacticsFlags } from '../../flags.js';
import { launch } from '../../launch.js';

export interface TacticsFlags extends Omit<TacticsOptions, 'map'> {
  map?: string;
  seed?: string;
}

export function tacticsOptions({ map = DEFAULT_MAP, days, team, captains }: TacticsFlags): TacticsOptions {
  const options = { map: loadMap(map), days, team, captains };
  checkStronghold(options);
  return options;
}

export function addTactics(program: Command): void {
  subcommand(program, 'tactics', 'play Tactics', tacticsFlags()).action((flags: TacticsFlags) =>
    launch(program, () => ({
      to: 'start',
      request: { game: 'tactics', options: tacticsOptions(flags), seed: flags.seed },
    })),
  );
}

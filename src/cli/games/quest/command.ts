import type { Command } from 'commander';
import { loadMap } from '../../../engine/content/maps.js';
import type { Ninja } from '../../../engine/games/battle/model.js';
import { questFlags, subcommand } from '../../flags.js';
import { launch } from '../../launch.js';

export interface QuestFlags {
  map?: string;
  team?: Ninja[];
  seed?: string;
}

export function addQuest(program: Command): void {
  subcommand(program, 'quest', 'play Ninja Quest', questFlags()).action(({ map, team, seed }: QuestFlags) =>
    launch(program, () => ({ to: 'quest', map: map === undefined ? undefined : loadMap(map), team, seed })),
  );
}

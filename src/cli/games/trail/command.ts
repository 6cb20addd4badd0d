import type { Option } from 'commander';
import { flag, fortuneFlags } from '#cli/flags.js';
import type { GameCommand } from '#cli/gameCommand.js';
import { parseBelts, type Belt } from '#engine/belts.js';
import { loadFortunes } from '#engine/content/fortunes.js';
import type { TrailTypes } from '#engine/games/trail/model.js';
import { getPlayerNames } from '#engine/games/trail/steps.js';
import { checkHeadcount } from '#engine/players.js';

export interface PlayerFlags {
  players?: string[];
  bots?: Belt[];
  good?: string;
  bad?: string;
}

export const playersFlag = (parse: (names: string[]) => string[]): Option =>
  flag('--players <names>', 'names with commas between: "Aiko,Jane Jetson"', (text) =>
    parse(text.split(',')),
  );

export const rivalFlags = (): Option[] => [
  flag('--bots <belts>', 'computer rivals, by their belts: green,black', parseBelts),
  ...fortuneFlags(),
];

export function givenPlayers(flags: PlayerFlags, fewest: number): Partial<TrailTypes['options']> {
  const { players: names, bots } = flags;
  if (names || bots) checkHeadcount(fewest, (names?.length ?? 1) + (bots?.length ?? 0));
  return { names, bots, ...loadFortunes(flags) };
}

export const trailCommand: GameCommand<TrailTypes, PlayerFlags> = {
  id: 'trail',
  flags: () => [playersFlag(getPlayerNames), ...rivalFlags()],
  given: (flags) => givenPlayers(flags, 1),
};

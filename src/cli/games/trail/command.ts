import { loadFortunes } from '../../../engine/content/fortunes.js';
import type { TrailTypes } from '../../../engine/games/trail/model.js';
import { getPlayerNames } from '../../../engine/games/trail/players.js';
import { flag, fortuneFlags } from '../../flags.js';
import type { GameCommand } from '../../gameCommands.js';

export const trailCommand: GameCommand<TrailTypes, { players?: string[]; good?: string; bad?: string }> = {
  flags: () => [
    flag('--players <names>', 'names with commas between: "Aiko,Jane Jetson"', (text) =>
      getPlayerNames(text.split(',')),
    ),
    ...fortuneFlags(),
  ],
  given: (flags) => ({ names: flags.players, ...loadFortunes(flags) }),
};

import { DEFAULT_MAP } from '../../../engine/content/maps.js';
import { parseFighters } from '../../../engine/games/battle/fighters.js';
import { MAX_DAYS, TACTICS_LIMITS } from '../../../engine/games/battle/model.js';
import type { TacticsOptions } from '../../../engine/games/tactics/deal.js';
import { checkStronghold } from '../../../engine/games/tactics/stronghold.js';
import type { TacticsTypes } from '../../../engine/games/tactics/tactics.js';
import { flag, parseWholeNumber } from '../../flags.js';
import type { GameCommand } from '../../gameCommands.js';
import { battleOdds, mapFlag, teamFlag } from '../battle/flags.js';

export const tacticsCommand: GameCommand<TacticsTypes, Omit<TacticsOptions, 'map'> & { map?: string }> = {
  flags: () => [
    mapFlag(),
    teamFlag(TACTICS_LIMITS),
    flag('--captains <captains>', 'one for each occupied section, in reading order', (text) =>
      parseFighters(text, TACTICS_LIMITS),
    ),
    flag('--days <days>', '1 or 2', (text) => parseWholeNumber(text, MAX_DAYS)).default(MAX_DAYS),
  ],
  given({ map = DEFAULT_MAP, days, team, captains }, openMap) {
    const options = { map: openMap(map), days, team, captains };
    checkStronghold(options);
    return options;
  },
  odds: battleOdds,
};

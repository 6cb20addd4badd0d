import { DEFAULT_MAP } from '../../../engine/content/maps.js';
import { parseCaptains, parseTeam } from '../../../engine/games/battle/fighters.js';
import { MAX_DAYS, TACTICS_LIMITS } from '../../../engine/games/battle/model.js';
import type { TacticsOptions } from '../../../engine/games/tactics/deal.js';
import { checkTacticsOptions, type TacticsTypes } from '../../../engine/games/tactics/tactics.js';
import { flag, parseWholeNumber } from '../../flags.js';
import type { GameCommand } from '../../gameCommands.js';
import { beltFlag, describeBattle, mapFlag } from '../battle/flags.js';

export const tacticsCommand: GameCommand<TacticsTypes, Omit<TacticsOptions, 'map'> & { map?: string }> = {
  flags: () => [
    beltFlag(),
    mapFlag(),
    flag('--team <team>', 'six ninjas, each with up to two arts: 9/27+ambush+iron,12/24,...', (text) =>
      parseTeam(text, TACTICS_LIMITS),
    ),
    flag(
      '--captains <captains>',
      'one for each occupied section, in reading order: 12/30+archer,...',
      parseCaptains,
    ),
    flag('--days <days>', '1 or 2', (text) => parseWholeNumber(text, MAX_DAYS)),
  ],
  given({ belt = 'white', map = belt === 'white' ? DEFAULT_MAP : undefined, days, team, captains }, openMap) {
    const options = { belt, map: map === undefined ? undefined : openMap(map), days, team, captains };
    checkTacticsOptions(options);
    return options;
  },
  odds: { describe: describeBattle },
};

import { flag } from '#cli/flags.js';
import type { GameCommand } from '#cli/gameCommand.js';
import { loadMap } from '#engine/games/battle/content/maps.js';
import { parseTeam } from '#engine/games/battle/fighters.js';
import { QUEST_LIMITS, type Ninja } from '#engine/games/battle/model.js';
import type { QuestTypes } from '#engine/games/quest/quest.js';
import { questNarrator } from '#narration/games/quest/narrator.js';
import { describeBattle, mapFlag } from '../battle/flags.js';

export const questCommand: GameCommand<QuestTypes, { map?: string; team?: Ninja[] }> = {
  id: 'quest',
  flags: () => [
    mapFlag(),
    flag('--team <team>', 'six ninjas as performance/ability: 13/25,27/20,...', (text) =>
      parseTeam(text, QUEST_LIMITS, 0),
    ),
  ],
  given: ({ map, team }, onOwnFile) => ({ team, ...(map !== undefined && { map: loadMap(map, onOwnFile) }) }),
  odds: { options: (given) => ({ ...questNarrator.defaultOptions?.(), ...given }), describe: describeBattle },
};

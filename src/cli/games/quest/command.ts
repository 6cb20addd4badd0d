import { QUEST_LIMITS, type Ninja } from '../../../engine/games/battle/model.js';
import type { QuestTypes } from '../../../engine/games/quest/quest.js';
import type { GameCommand } from '../../gameCommands.js';
import { battleOdds, mapFlag, teamFlag } from '../battle/flags.js';

export const questCommand: GameCommand<QuestTypes, { map?: string; team?: Ninja[] }> = {
  flags: () => [mapFlag(), teamFlag(QUEST_LIMITS)],
  given: ({ map, team }, openMap) => ({ team, ...(map !== undefined && { map: openMap(map) }) }),
  odds: battleOdds,
};

import { Option } from 'commander';
import { bundledMapIds, DEFAULT_MAP, loadMap } from '../../../engine/content/maps.js';
import type { Fighter } from '../../../engine/games/battle/duel.js';
import { formatFighters, parseTeam } from '../../../engine/games/battle/fighters.js';
import type { BattleTypes } from '../../../engine/games/battle/model.js';
import { flag } from '../../flags.js';
import type { GameCommand } from '../../gameCommands.js';

export const mapFlag = (): Option =>
  new Option('--map <map>', `a file, or one of: ${bundledMapIds().join(', ')}`);

export const teamFlag = (limits: Fighter): Option =>
  flag('--team <team>', 'six ninjas as performance/ability: 13/25,27/20,...', (text) =>
    parseTeam(text, limits),
  );

export const battleOdds = {
  defaults: () => ({ map: loadMap(DEFAULT_MAP) }),
  describe({ map, days, sections, ...battle }) {
    const team = formatFighters(battle.team);
    const captains = formatFighters(sections.flatMap((section) => section.captain ?? [])) || undefined;
    return {
      lines: [
        `Map: ${map.name}`,
        `Team: ${team}`,
        ...(captains ? [`Captains: ${captains}`, `Days: ${days}`] : []),
      ],
      json: { team, captains, days, map: map.name },
    };
  },
} satisfies GameCommand<BattleTypes>['odds'];

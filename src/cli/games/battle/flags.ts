import { Option } from 'commander';
import type { DealDescription } from '#cli/gameCommand.js';
import { bundledMapIds } from '#engine/games/battle/content/maps.js';
import { formatFighters } from '#engine/games/battle/fighters.js';
import { MAP_SIDE } from '#engine/games/battle/grid.js';
import type { Battle } from '#engine/games/battle/model.js';
import { chunk } from '#engine/util/lists.js';

export const mapFlag = (): Option =>
  new Option('--map <map>', `a file, or one of: ${bundledMapIds().join(', ')}`);

export const castleFlag = (): Option =>
  new Option('--castle <file>', 'a castle file: a map with its captains').conflicts('map');

export function describeBattle({ map, days, belt, sections, ...battle }: Battle): DealDescription {
  const team = formatFighters(battle.team);
  const captains = formatFighters(sections.flatMap((section) => section.captain ?? [])) || undefined;
  const rows = chunk(map.sections, MAP_SIDE);
  const tactical = [
    `Belt: ${belt}`,
    `Sections: ${rows.map((row) => row.join(' ')).join(' / ')}`,
    `Captains: ${captains}`,
    `Days: ${days}`,
  ];
  return {
    lines: [`Map: ${map.name}`, `Team: ${team}`, ...(captains ? tactical : [])],
    json: { team, captains, days, map: map.name, sections: rows, belt },
  };
}

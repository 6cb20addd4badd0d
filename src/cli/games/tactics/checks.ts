import type { FileCheck } from '#cli/gameCommand.js';
import { loadMap } from '#engine/games/battle/content/maps.js';
import { formatFighters } from '#engine/games/battle/fighters.js';
import { MAP_SIDE } from '#engine/games/battle/grid.js';
import { MAX_DAYS } from '#engine/games/battle/model.js';
import { loadCastle } from '#engine/games/tactics/content/castles.js';
import { castleText } from '#engine/games/tactics/content/writeCastle.js';
import { strongholdProblem } from '#engine/games/tactics/stronghold.js';
import { chunk } from '#engine/util/lists.js';
import { castleFlag, mapFlag } from '../battle/flags.js';

export const mapCheck: FileCheck = {
  flag: mapFlag,
  read(nameOrPath) {
    const map = loadMap(nameOrPath);
    const sections = chunk(map.sections, MAP_SIDE);
    const problem = strongholdProblem({ map, days: MAX_DAYS });
    const verdict = problem ? `For Ninja Quest only: ${problem}` : 'For Ninja Quest and Tactics.';
    return {
      lines: [map.name, ...sections.map((row) => row.join(' ')), verdict],
      json: { name: map.name, sections },
    };
  },
};

export const castleCheck: FileCheck = {
  flag: castleFlag,
  read(path) {
    const castle = loadCastle(path);
    const { map, captains, team, days, belt, about = null } = castle;
    return {
      lines: castleText(castle).trimEnd().split('\n'),
      json: {
        name: map.name,
        sections: chunk(map.sections, MAP_SIDE),
        captains: formatFighters(captains),
        team: team ? formatFighters(team) : null,
        days,
        belt,
        about,
      },
    };
  },
};

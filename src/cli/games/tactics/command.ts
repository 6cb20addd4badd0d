import { Option } from 'commander';
import { beltFlag, flag } from '#cli/flags.js';
import type { GameCommand } from '#cli/gameCommand.js';
import { DEFAULT_MAP, loadMap } from '#engine/games/battle/content/maps.js';
import { parseCaptains, parseTeam } from '#engine/games/battle/fighters.js';
import { MAX_DAYS, TACTICS_LIMITS } from '#engine/games/battle/model.js';
import { loadCastle } from '#engine/games/tactics/content/castles.js';
import type { TacticsOptions } from '#engine/games/tactics/deal.js';
import { checkTacticsOptions, type TacticsTypes } from '#engine/games/tactics/tactics.js';
import { parseWholeNumber } from '#engine/util/text.js';
import { castleFlag, describeBattle, mapFlag } from '../battle/flags.js';

export const tacticsCommand: GameCommand<
  TacticsTypes,
  Omit<TacticsOptions, 'map'> & { map?: string; castle?: string }
> = {
  id: 'tactics',
  flags: () => [
    beltFlag(),
    mapFlag(),
    castleFlag(),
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
  given({ map, castle: file, ...flags }, onOwnFile) {
    // A flag overrules the castle file.
    const castle = file === undefined ? undefined : loadCastle(file, onOwnFile);
    const {
      belt = castle?.belt ?? 'white',
      days = castle?.days,
      team = castle?.team,
      captains = castle?.captains,
    } = flags;
    const name = map ?? (belt === 'white' ? DEFAULT_MAP : undefined);
    const place = castle
      ? { map: castle.map, about: castle.about, isCastle: true }
      : { map: name === undefined ? undefined : loadMap(name, onOwnFile) };
    const options = { ...place, belt, days, team, captains };
    checkTacticsOptions(options);
    return options;
  },
  odds: {
    describe: describeBattle,
    extras: [
      {
        flag: () => new Option('--par', 'also give the sections that best play leaves open, on average'),
        async weigh(setup, runner) {
          const par = await runner.run('par', setup);
          return { lines: [`Par: ${par.toFixed(3)}`], json: { par } };
        },
      },
    ],
  },
};

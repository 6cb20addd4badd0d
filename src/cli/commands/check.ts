import { Option, type Command } from 'commander';
import { loadFortuneFile } from '../../engine/content/fortunes.js';
import { loadMap } from '../../engine/games/battle/content/maps.js';
import { formatFighters } from '../../engine/games/battle/fighters.js';
import { MAP_SIDE } from '../../engine/games/battle/grid.js';
import { MAX_DAYS } from '../../engine/games/battle/model.js';
import { castleText, loadCastle } from '../../engine/games/tactics/content/castles.js';
import { strongholdProblem } from '../../engine/games/tactics/stronghold.js';
import { InputError } from '../../engine/util/errors.js';
import { chunk } from '../../engine/util/lists.js';
import { counted } from '../../narration/words.js';
import { jsonFlag, subcommand } from '../flags.js';
import { castleFlag, mapFlag } from '../games/battle/flags.js';
import { print, printJson } from '../output.js';

function checkMap(nameOrPath: string, json?: boolean): void {
  const map = loadMap(nameOrPath);
  const sections = chunk(map.sections, MAP_SIDE);
  if (json) return printJson({ name: map.name, sections });
  const problem = strongholdProblem({ map, days: MAX_DAYS });
  const verdict = problem ? `For Ninja Quest only: ${problem}` : 'For Ninja Quest and Tactics.';
  print([map.name, ...sections.map((row) => row.join(' ')), verdict]);
}

function checkCastle(path: string, json?: boolean): void {
  const castle = loadCastle(path);
  const { map, captains, team, days, belt, about = null } = castle;
  if (!json) return print(castleText(castle).trimEnd().split('\n'));
  const sections = chunk(map.sections, MAP_SIDE);
  printJson({
    name: map.name,
    sections,
    captains: formatFighters(captains),
    team: team ? formatFighters(team) : null,
    days,
    belt,
    about,
  });
}

function checkEvents(path: string, json?: boolean): void {
  const events = loadFortuneFile(path);
  if (json) return printJson({ events });
  print([`${counted(events.length, 'event')}:`, ...events.map((event, index) => `${index + 1}. ${event}`)]);
}

export function addCheck(program: Command): void {
  const flags = [
    mapFlag().conflicts('events'),
    castleFlag().conflicts('events'),
    new Option('--events <file>', 'a file of events'),
    jsonFlag(),
  ];
  subcommand(program, 'check', 'show a file as the game reads it', flags).action(
    ({ map, castle, events, json }: { map?: string; castle?: string; events?: string; json?: boolean }) => {
      if (map !== undefined) return checkMap(map, json);
      if (castle !== undefined) return checkCastle(castle, json);
      if (events !== undefined) return checkEvents(events, json);
      throw new InputError('Say what to check, with --map, --castle or --events.');
    },
  );
}

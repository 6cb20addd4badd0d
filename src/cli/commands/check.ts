import { Option, type Command } from 'commander';
import { loadFortuneFile } from '../../engine/content/fortunes.js';
import { loadMap } from '../../engine/content/maps.js';
import { MAP_SIDE } from '../../engine/games/battle/grid.js';
import { MAX_DAYS } from '../../engine/games/battle/model.js';
import { strongholdProblem } from '../../engine/games/tactics/stronghold.js';
import { InputError } from '../../engine/util/errors.js';
import { chunk } from '../../engine/util/lists.js';
import { counted } from '../../narration/words.js';
import { jsonFlag, subcommand } from '../flags.js';
import { mapFlag } from '../games/battle/flags.js';
import { print, printJson } from '../output.js';

function checkMap(nameOrPath: string, json?: boolean): void {
  const map = loadMap(nameOrPath);
  const sections = chunk(map.sections, MAP_SIDE);
  if (json) return printJson({ name: map.name, sections });
  const problem = strongholdProblem({ map, days: MAX_DAYS });
  const verdict = problem ? `For Ninja Quest only: ${problem}` : 'For Ninja Quest and Tactics.';
  print([map.name, ...sections.map((row) => row.join(' ')), verdict]);
}

function checkEvents(path: string, json?: boolean): void {
  const events = loadFortuneFile(path);
  if (json) return printJson({ events });
  print([`${counted(events.length, 'event')}:`, ...events.map((event, index) => `${index + 1}. ${event}`)]);
}

export function addCheck(program: Command): void {
  const flags = [
    mapFlag().conflicts('events'),
    new Option('--events <file>', 'a file of events'),
    jsonFlag(),
  ];
  subcommand(program, 'check', 'show a file as the game reads it', flags).action(
    ({ map, events, json }: { map?: string; events?: string; json?: boolean }) => {
      if (map !== undefined) return checkMap(map, json);
      if (events !== undefined) return checkEvents(events, json);
      throw new InputError('Say what to check, with --map or --events.');
    },
  );
}

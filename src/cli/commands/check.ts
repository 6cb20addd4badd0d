import { Option, type Command } from 'commander';
import { loadFortuneFile } from '#engine/content/fortunes.js';
import { InputError } from '#engine/util/errors.js';
import { counted } from '#narration/words.js';
import { jsonFlag, subcommand } from '../flags.js';
import type { FileCheck } from '../gameCommand.js';
import { FILE_CHECKS } from '../games/list.js';
import { print, printJson } from '../output.js';

const eventsCheck: FileCheck = {
  flag: () => new Option('--events <file>', 'a file of events'),
  read(path) {
    const events = loadFortuneFile(path);
    const lines = [
      `${counted(events.length, 'event')}:`,
      ...events.map((event, index) => `${index + 1}. ${event}`),
    ];
    return { lines, json: { events } };
  },
};

export function addCheck(program: Command): void {
  const checks = [...FILE_CHECKS, eventsCheck];
  const flags = checks.map(({ flag }) => flag());
  const names = flags.map((flag) => flag.name());
  flags.forEach((flag, index) => flag.conflicts(names.slice(index + 1)));
  subcommand(program, 'check', 'show a file as the game reads it', [...flags, jsonFlag()]).action(
    (values: Record<string, string | undefined>) => {
      const index = names.findIndex((name) => values[name] !== undefined);
      if (index === -1)
        throw new InputError(
          `Say what to check, with --${names.slice(0, -1).join(', --')} or --${names.at(-1)}.`,
        );
      const { lines, json } = checks[index].read(values[names[index]] ?? '');
      return values.json ? printJson(json) : print(lines);
    },
  );
}

import { Option, type Command } from 'commander';
import { causeOf, InputError } from '#engine/util/errors.js';
import { parseWholeNumber, quoted } from '#engine/util/text.js';
import { LESSON_COUNT, numberedLines, numberedListOf } from '#narration/lessonsAndPuzzles.js';
import { everySoOften } from '#narration/records.js';
import { puzzles } from '#play/games/list.js';
import { jsonFlag, subcommand } from '../flags.js';
import { launch, plainLauncher } from '../launch.js';
import { print, printJson, warn } from '../output.js';

function numberOf(kind: string, typed: string | undefined, count: number): number | undefined {
  try {
    return typed === undefined ? undefined : parseWholeNumber(typed, count);
  } catch (error) {
    throw new InputError(`There is no ${kind} ${quoted(typed ?? '')}. ${causeOf(error)}`);
  }
}

async function listPuzzles(json?: boolean): Promise<void> {
  const { puzzles: done } = await plainLauncher().records({ onProgress: everySoOften(warn) });
  if (!json) return print(numberedLines(numberedListOf('puzzle', done)));
  const listed = puzzles().map(({ number, id, title, file }) => ({
    number,
    name: title,
    file,
    solved: done.solved.includes(id),
    withoutHints: done.withoutHints.includes(id),
  }));
  printJson({ puzzles: listed });
}

export function addPuzzle(program: Command): void {
  const flags = [new Option('--list', 'list the puzzles, and which are solved'), jsonFlag()];
  subcommand(program, 'puzzle [number]', 'play a castle that can be won for certain', flags).action(
    (typed: string | undefined, { list, json }: { list?: boolean; json?: boolean }) => {
      if (list && typed === undefined) return listPuzzles(json);
      if (list || json) throw new InputError('Give either a number, or --list with or without --json.');
      return launch(program, () => ({
        to: 'puzzle',
        number: numberOf('puzzle', typed, puzzles().length),
      }));
    },
  );
}

export function addLesson(program: Command): void {
  subcommand(program, 'lesson [number]', 'learn by playing, with Sensei').action((typed?: string) =>
    launch(program, () => ({ to: 'lesson', number: numberOf('lesson', typed, LESSON_COUNT) })),
  );
}

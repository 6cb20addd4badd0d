import type { Command } from 'commander';
import { GAME_IDS } from '#engine/games/list.js';
import { narrators } from '#narration/games/list.js';
import { TOO_LARGE } from '#narration/narrator.js';
import { percent } from '#narration/words.js';
import { jsonFlag, seedFlag, subcommand } from '../flags.js';
import { gameCommands } from '../games/list.js';
import { launch, plainLauncher } from '../launch.js';
import { print, printJson } from '../output.js';

type CommonFlags = { seed?: string; json?: boolean };

export function addGames(program: Command): void {
  for (const game of GAME_IDS) {
    const { flags, given } = gameCommands[game];
    subcommand(program, game, `play ${narrators[game].title}`, [...flags(), seedFlag()]).action(
      (values: CommonFlags) =>
        launch(program, (launcher) => ({
          to: 'new',
          game,
          given: given(values, launcher.storage.noteFile),
          seed: values.seed,
        })),
    );
  }
}

export function addOdds(program: Command): void {
  const parent = subcommand(program, 'odds', 'give the exact chance that best play wins a deal');
  for (const game of GAME_IDS) {
    const { flags, given, odds } = gameCommands[game];
    if (!odds) continue;
    const extras = (odds.extras ?? []).map(({ flag, weigh }) => ({ option: flag(), weigh }));
    subcommand(parent, game, `a deal of ${narrators[game].title}`, [
      ...flags(),
      ...extras.map(({ option }) => option),
      seedFlag(),
      jsonFlag(),
    ]).action(async (values: CommonFlags) => {
      const launcher = plainLauncher();
      const options = given(values);
      const match = await launcher.start({
        game,
        options: odds.options?.(options) ?? options,
        seed: values.seed,
      });
      const state = odds.isBeforeOpening ? match.timeline.states[0] : match.state;
      const { save } = match;
      const winChance = (await launcher.runner.run('advise', { game, state }))?.chance ?? null;
      const { lines, json } = odds.describe(state);
      const more = await Promise.all(
        extras
          .filter(({ option }) => option.attributeName() in values)
          .map(({ weigh }) => weigh(save.setup, launcher.runner)),
      );
      if (values.json)
        return printJson(
          Object.assign({ winChance, seed: save.seed }, json, ...more.map((extra) => extra.json)),
        );
      const verdict = winChance === null ? TOO_LARGE : `Best play wins ${percent(winChance, 2)} of the time.`;
      print([
        ...lines.toSpliced(1, 0, `Seed: ${save.seed}`),
        ...more.flatMap((extra) => extra.lines),
        verdict,
      ]);
    });
  }
}

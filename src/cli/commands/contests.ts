import type { Command } from 'commander';
import type { Belt } from '#engine/belts.js';
import { CONTEST_GAME } from '#engine/games/list.js';
import { InputError } from '#engine/util/errors.js';
import { narrators } from '#narration/games/list.js';
import { everySoOften } from '#narration/records.js';
import {
  acceptChallenge,
  battleToShare,
  challengeLine,
  contestMetadata,
  nameIn,
  OWN_NAME,
  USUAL_RIVALS,
} from '#play/contests.js';
import type { Launcher } from '#play/launcher.js';
import { ownGamesOf } from '#play/records/records.js';
import { contestFlags, nameFlag, seedFlag, subcommand } from '../flags.js';
import { gameCommands } from '../games/list.js';
import { launch, plainLauncher } from '../launch.js';
import { print, warn } from '../output.js';

interface ContestFlags {
  seed?: string;
  name?: string;
  bots?: Belt[];
  castles?: number;
  time?: number;
}

/** A name that is given once serves for every later challenge. */
function remember(launcher: Launcher, name?: string): void {
  if (name !== undefined) launcher.storage.noteName(name);
}

export function addContest(program: Command): void {
  const { flags, given } = gameCommands[CONTEST_GAME];
  subcommand(program, 'contest', 'play against computer rivals, ranked by accuracy', [
    ...flags(),
    ...contestFlags(),
    nameFlag('your name in the results'),
    seedFlag(),
  ]).action(({ seed, name = OWN_NAME, bots = USUAL_RIVALS, castles, time, ...values }: ContestFlags) =>
    launch(program, (launcher) => ({
      to: 'new',
      game: CONTEST_GAME,
      given: given(values, launcher.storage.noteFile),
      seed,
      metadata: contestMetadata({ name, bots, castles, seconds: time }),
    })),
  );
}

export function addChallenge(program: Command): void {
  subcommand(program, 'challenge <code...>', "play the castle in a friend's code, and compare", [
    nameFlag('your name in the results, and in the code to send back'),
  ]).action((pieces: string[], { name }: ContestFlags) =>
    launch(program, async (launcher) => {
      const match = await acceptChallenge(launcher, pieces.join(' '), name);
      remember(launcher, name);
      return { to: 'play', match };
    }),
  );
}

async function latestBattle(launcher: Launcher): Promise<string> {
  const records = await launcher.records({ onProgress: everySoOften(warn) });
  const latest = ownGamesOf(CONTEST_GAME, records).find(({ finished }) => finished);
  if (!latest)
    throw new InputError(`There is no finished battle of ${narrators[CONTEST_GAME].title} to share.`);
  return latest.file;
}

export function addShare(program: Command): void {
  subcommand(program, 'share [file]', 'print a challenge from a battle; by default the latest finished one', [
    nameFlag('the name that your friend sees'),
  ]).action(async (file: string | undefined, { name }: ContestFlags) => {
    const launcher = plainLauncher();
    const opened = await launcher.find('finished', file ?? (await latestBattle(launcher)));
    const battle = battleToShare(opened);
    if (!battle)
      throw new InputError(
        `${opened.file}: only a finished battle of ${narrators[CONTEST_GAME].title} can be shared.`,
      );
    remember(launcher, name);
    print([challengeLine(battle, name ?? nameIn(battle) ?? launcher.storage.playerName())]);
  });
}

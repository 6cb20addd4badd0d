import type { Command } from 'commander';
import type { Belt } from '../../engine/belts.js';
import { CONTEST_GAME } from '../../engine/games/list.js';
import { InputError } from '../../engine/util/errors.js';
import { narrators } from '../../narration/games/list.js';
import { everySoOften } from '../../narration/records.js';
import {
  acceptChallenge,
  canChallenge,
  challengeLine,
  contestMarks,
  nameIn,
  OWN_NAME,
  USUAL_RIVALS,
} from '../../play/matches/contests.js';
import type { Lobby } from '../../play/matches/lobby.js';
import { newestFirst } from '../../play/records/records.js';
import { contestFlags, nameFlag, seedFlag, subcommand } from '../flags.js';
import { gameCommands } from '../games/list.js';
import { launch, plainLobby } from '../launch.js';
import { print, warn } from '../output.js';

interface ContestFlags {
  seed?: string;
  name?: string;
  bots?: Belt[];
  castles?: number;
  time?: number;
}

/** A name that is given once serves for every later challenge. */
function remember(lobby: Lobby, name?: string): void {
  if (name !== undefined) lobby.storage.noteName(name);
}

export function addContest(program: Command): void {
  const { flags, given } = gameCommands[CONTEST_GAME];
  subcommand(program, 'contest', 'play against computer rivals, ranked by accuracy', [
    ...flags(),
    ...contestFlags(),
    nameFlag('your name in the results'),
    seedFlag(),
  ]).action(({ seed, name = OWN_NAME, bots = USUAL_RIVALS, castles, time, ...values }: ContestFlags) =>
    launch(program, (lobby) => ({
      to: 'new',
      game: CONTEST_GAME,
      given: given(values, lobby.storage.noteFile),
      seed,
      marks: contestMarks({ name, bots, castles, seconds: time }),
    })),
  );
}

export function addChallenge(program: Command): void {
  subcommand(program, 'challenge <code...>', "play the castle in a friend's code, and compare", [
    nameFlag('your name in the results, and in the code to send back'),
  ]).action((pieces: string[], { name }: ContestFlags) =>
    launch(program, async (lobby) => {
      const match = await acceptChallenge(lobby, pieces.join(' '), name);
      remember(lobby, name);
      return { to: 'play', match };
    }),
  );
}

async function latestBattle(lobby: Lobby): Promise<string> {
  const { games, practice } = await lobby.records({ onProgress: everySoOften(warn) });
  const latest = newestFirst([...games, ...practice]).find(
    ({ game, finished, guestsOnly }) => game === CONTEST_GAME && finished && !guestsOnly,
  );
  if (!latest)
    throw new InputError(`There is no finished battle of ${narrators[CONTEST_GAME].title} to share.`);
  return latest.file;
}

export function addShare(program: Command): void {
  subcommand(program, 'share [file]', 'print a challenge from a battle; by default the latest finished one', [
    nameFlag('the name that your friend sees'),
  ]).action(async (file: string | undefined, { name }: ContestFlags) => {
    const lobby = plainLobby();
    const opened = await lobby.find('finished', file ?? (await latestBattle(lobby)));
    if (!canChallenge(opened))
      throw new InputError(
        `${opened.file}: only a finished battle of ${narrators[CONTEST_GAME].title} can be shared.`,
      );
    remember(lobby, name);
    print([challengeLine(opened.save, name ?? nameIn(opened.save) ?? lobby.storage.playerName())]);
  });
}

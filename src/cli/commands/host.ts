import { Option, type Command } from 'commander';
import type { Belt } from '#engine/belts.js';
import { MAX_CONTESTANTS } from '#engine/games/tactics/contest/standings.js';
import { InputError } from '#engine/util/errors.js';
import { parseWholeNumber, quoted } from '#engine/util/text.js';
import { narrators } from '#narration/games/list.js';
import { CONTEST, gameOf, kindTitle, ROUND_KINDS, type RoundKind } from '#narration/rounds.js';
import type { Launcher } from '#play/launcher.js';
import { ANY_NETWORK, parsePort, THIS_MACHINE, USUAL_PORT, type RoomOptions } from '#play/room/hosting.js';
import { resumeLatest, resumeMatchAtTable } from '#play/room/reopening.js';
import { capacityOf, type RoundPlan } from '#play/room/round.js';
import { MAX_TURN_SECONDS } from '#saves/rooms.js';
import { contestFlags, flag, nameFlag, seedFlag, subcommand } from '../flags.js';
import { gameCommands } from '../games/list.js';
import { launch } from '../launch.js';

interface HostFlags {
  seats?: number;
  name?: string;
  watch?: boolean;
  hints?: boolean;
  turnTime?: number;
  port?: number;
  listen?: string;
  seed?: string;
  players?: unknown;
  bots?: Belt[];
  castles?: number;
  time?: number;
}

function parseAddress(text: string): string {
  // To Node, no address means every address.
  if (text.trim() === '')
    throw new InputError('It must be an address of this computer, or 0.0.0.0 for all of them.');
  return text.trim();
}

const roomFlags = (): Option[] => [
  flag('--seats <count>', 'start the first game as soon as so many people are seated', (text) =>
    parseWholeNumber(text, Infinity),
  ),
  nameFlag('your own name at the table'),
  new Option('--watch', 'take no seat yourself'),
  new Option('--no-hints', 'let nobody ask Sensei'),
  flag('--turn-time <seconds>', "give an idle person's seat to a bot after this long", (text) =>
    parseWholeNumber(text, MAX_TURN_SECONDS),
  ),
  flag(
    '--port <port>',
    `${USUAL_PORT}, or a reopened table's own, unless you say; 0 takes a free one`,
    parsePort,
  ),
  flag('--listen <address>', `${THIS_MACHINE} unless you say; ${ANY_NETWORK} for your network`, parseAddress),
];

function checkSeats({ plan, matches = [] }: RoomOptions, seats?: number): void {
  const saved = matches.at(0);
  const [fewest, most] = plan
    ? capacityOf(plan)
    : [1, saved && !saved.save.contest ? saved.game.seating.playerRange(0)[1] : MAX_CONTESTANTS];
  if (seats !== undefined && (seats < fewest || seats > most))
    throw new InputError(`--seats must be from ${fewest} to ${most} for this game.`);
}

function host(
  program: Command,
  flags: HostFlags,
  optionsOf: (launcher: Launcher) => RoomOptions | Promise<RoomOptions>,
): Promise<void> {
  const { name, seats, seed, watch: isWatching, port, listen } = flags;
  return launch(program, async (launcher, openRoom) => {
    const found = await optionsOf(launcher);
    checkSeats(found, seats);
    const roomOptions = {
      ...found,
      seats,
      seed,
      noHints: flags.hints === false,
      turnSeconds: flags.turnTime ?? found.turnSeconds,
    };
    return { to: 'room', visitor: await openRoom({ roomOptions, name, isWatching, port, listen }) };
  });
}

function planFor(
  kind: RoundKind,
  { players, bots, castles, time, ...flags }: HostFlags,
  launcher: Launcher,
): RoundPlan {
  if (players)
    throw new InputError(
      'At a table, each player gives their own name. Use --name and --seats in place of --players.',
    );
  const game = gameOf(kind);
  const own = gameCommands[game].given({ ...flags, bots }, launcher.storage.noteFile) as object;
  return {
    game,
    given: { ...narrators[game].defaultOptions?.(), ...own, ...(bots && { bots }) },
    isContest: kind === CONTEST,
    castles,
    seconds: time,
  };
}

export function addHost(program: Command): void {
  const parent = subcommand(program, 'host', 'open a table that friends join with ssh').addHelpText(
    'after',
    '\nFor --listen, --port and the other flags of every table, see "ninja-tui host room --help".',
  );
  subcommand(
    parent,
    'room',
    'an empty table, at which to choose game after game',
    [seedFlag(), ...roomFlags()],
    { isDefault: true },
  )
    .allowExcessArguments()
    .action((flags: HostFlags, { args: [unknown] }: Command) => {
      if (unknown !== undefined)
        throw new InputError(`There is no game ${quoted(unknown)}. See "ninja-tui host --help".`);
      return host(program, flags, () => ({}));
    });
  for (const kind of ROUND_KINDS) {
    const own = gameCommands[gameOf(kind)]
      .flags()
      .map((option) => option.hideHelp(option.name() === 'players'));
    const flags = [...own, ...(kind === CONTEST ? contestFlags() : []), seedFlag(), ...roomFlags()];
    subcommand(
      parent,
      kind,
      kind === CONTEST ? 'a contest: the same castle for everyone' : `a table of ${kindTitle(kind)}`,
      flags,
    ).action((values: HostFlags) =>
      host(program, values, (launcher) => ({ plan: planFor(kind, values, launcher) })),
    );
  }
  subcommand(parent, 'resume [file]', 'reopen a table; by default the one left last', roomFlags()).action(
    (file: string | undefined, flags: HostFlags) =>
      host(program, flags, async (launcher) =>
        file === undefined
          ? resumeLatest(launcher)
          : resumeMatchAtTable(launcher, launcher.resume(await launcher.find('unfinished', file))),
      ),
  );
}

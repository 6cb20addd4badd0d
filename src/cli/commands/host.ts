import { Option, type Command } from 'commander';
import type { Belt } from '../../engine/belts.js';
import { GAME_IDS, games, type GameId } from '../../engine/games/list.js';
import { parsePlayerName } from '../../engine/players.js';
import { InputError } from '../../engine/util/errors.js';
import { parseWholeNumber } from '../../engine/util/text.js';
import { narrators } from '../../narration/games/list.js';
import type { Lobby } from '../../play/matches/lobby.js';
import { ANY_NETWORK, parsePort, planToResume, THIS_MACHINE, USUAL_PORT } from '../../play/party/hosting.js';
import type { PartyPlan } from '../../play/party/party.js';
import { flag, seedFlag, subcommand } from '../flags.js';
import { gameCommands } from '../games/list.js';
import { launch } from '../launch.js';

interface HostFlags {
  seats?: number;
  name?: string;
  watch?: boolean;
  port?: number;
  listen?: string;
  seed?: string;
  players?: unknown;
  bots?: Belt[];
}

function parseAddress(text: string): string {
  // To Node, no address means every address.
  if (text.trim() === '')
    throw new InputError('It must be an address of this computer, or 0.0.0.0 for all of them.');
  return text.trim();
}

const tableFlags = (): Option[] => [
  flag('--seats <count>', 'start as soon as so many people are seated', (text) =>
    parseWholeNumber(text, Infinity),
  ),
  flag('--name <name>', 'your own name at the table', (text) => parsePlayerName(text, 0)),
  new Option('--watch', 'take no seat yourself'),
  flag('--port <port>', `${USUAL_PORT} unless you say; 0 takes a free one`, parsePort),
  flag('--listen <address>', `${THIS_MACHINE} unless you say; ${ANY_NETWORK} for your network`, parseAddress),
];

function host(
  program: Command,
  flags: HostFlags,
  planOf: (lobby: Lobby) => PartyPlan | Promise<PartyPlan>,
): Promise<void> {
  const { name, seats, bots, watch: isWatching, port = USUAL_PORT, listen = THIS_MACHINE } = flags;
  return launch(program, async (lobby, openTable) => {
    const plan = { ...(await planOf(lobby)), seats };
    const [least, most] = games[plan.game].seating.room(bots?.length ?? 0);
    const fewest = plan.match ? 1 : least;
    if (seats !== undefined && (seats < fewest || seats > most))
      throw new InputError(`--seats must be from ${fewest} to ${most} for this game.`);
    return { to: 'party', visitor: await openTable({ plan, name, isWatching, port, listen }) };
  });
}

function planFor(game: GameId, flags: HostFlags, lobby: Lobby): PartyPlan {
  const { seed, players } = flags;
  if (players)
    throw new InputError(
      'At a table, each player gives their own name. Use --name and --seats in place of --players.',
    );
  const given = {
    ...narrators[game].usual?.(),
    ...(gameCommands[game].given(flags, lobby.storage.noteFile) as object),
  };
  return { game, given, seed };
}

export function addHost(program: Command): void {
  const parent = subcommand(program, 'host', 'open a table that friends join with ssh');
  for (const game of GAME_IDS) {
    const own = gameCommands[game].flags().map((option) => option.hideHelp(option.name() === 'players'));
    subcommand(parent, game, `a table of ${narrators[game].title}`, [
      ...own,
      seedFlag(),
      ...tableFlags(),
    ]).action((flags: HostFlags) => host(program, flags, (lobby) => planFor(game, flags, lobby)));
  }
  subcommand(
    parent,
    'resume [file]',
    'reopen a game; by default the latest unfinished one',
    tableFlags(),
  ).action((file: string | undefined, flags: HostFlags) =>
    host(program, flags, async (lobby) => planToResume(lobby.resume(await lobby.find('unfinished', file)))),
  );
}

import type { Command } from 'commander';
import { PlainConsole } from '../plain/console.js';
import { runPlain } from '../plain/run.js';
import { WorkerRunner } from '../play/jobs/workerRunner.js';
import type { Intent } from '../play/matches/intent.js';
import { Lobby } from '../play/matches/lobby.js';
import { Notices } from '../play/notices.js';
import type { Hosting } from '../play/party/hosting.js';
import type { Visitor } from '../play/party/visitor.js';
import { DiskStorage } from '../play/storage/diskStorage.js';
import { homePaths } from '../saves/paths.js';
import { SettingsStore, type Settings } from '../saves/settings.js';
import { StreamLines } from '../terminal/lines.js';
import { forbidSuspending } from '../terminal/signals.js';
import { announceWarm } from './codeCache.js';
import { warn } from './output.js';

type Flags = Partial<Settings>;
type OpenTable = (hosting: Hosting) => Promise<Visitor>;
type Intend = (lobby: Lobby, openTable: OpenTable) => Intent | Promise<Intent>;

const NO_SUSPENDING = 'Suspending would freeze every guest, so the game goes on. Close the table first.';

/** Once the first frame is up: V8's flags would slow that, and its code cache is made under the usual ones. */
async function settleIn(kind: string): Promise<void> {
  announceWarm(kind);
  (await import('../terminal/memory.js')).keepMemorySmall();
}

/** Nothing of the server is loaded until someone hosts. */
function tableOpener(lobby: Lobby, settings: SettingsStore): OpenTable {
  return async (hosting) => {
    const { openTable } = await import('../host/table.js');
    await settleIn('host');
    const host = await openTable(hosting, lobby, settings, homePaths(process.env).hostKey);
    const allow = forbidSuspending(() => lobby.notices.repeat(NO_SUSPENDING));
    host.room.subscribe(() => host.room.phase.name === 'closed' && allow());
    return host;
  };
}

let opened: Lobby | undefined;

/** Whether a game has been played in this run of the program, and is on the disk as it stands. */
export function isGameSaved(): boolean {
  return opened?.isAllSaved ?? false;
}

/** Slow work goes to a worker even where there are no frames to keep up, so that a signal never waits for it. */
function openLobby(notices: Notices): Lobby {
  const runner = new WorkerRunner(new URL('worker.js', import.meta.url));
  const lobby = new Lobby(new DiskStorage(homePaths(process.env).games, notices), runner, notices);
  process.on('exit', lobby.saveUnsaved);
  opened = lobby;
  return lobby;
}

function warnOf(notices: Notices, say: typeof warn = warn): Notices {
  notices.all.forEach((notice) => say(notice));
  notices.subscribe(() => say(notices.all[notices.all.length - 1]));
  return notices;
}

/** For a command that only prints. It warns on standard error. */
export function plainLobby(): Lobby {
  return openLobby(warnOf(new Notices()));
}

/** Whether a person is at a terminal that can move its cursor. */
function hasSmartTerminal(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
}

async function launchPlain(settings: SettingsStore, lobby: Lobby, intend: Intend): Promise<void> {
  const edited = hasSmartTerminal()
    ? (await import('../terminal/editedLines.js')).ownEditedLines()
    : undefined;
  const lines = edited ?? new StreamLines(process.stdin, process.stdout);
  const aside = (line: string): void => (edited ? edited.above(() => warn(line)) : warn(line));
  warnOf(lobby.notices, aside);
  setImmediate(() => announceWarm('plain'));
  try {
    await runPlain(
      new PlainConsole(lines, settings, aside, edited !== undefined),
      lobby,
      await intend(lobby, tableOpener(lobby, settings)),
    );
  } finally {
    lines.close();
  }
}

async function launchFullScreen(store: SettingsStore, lobby: Lobby, intend: Intend): Promise<void> {
  // The screen shows them too, but they should outlast it.
  process.on('exit', () => lobby.notices.lasting.forEach((notice) => warn(notice)));
  const openTable = tableOpener(lobby, store);
  const first = await intend(lobby, openTable);
  // Loaded only now, so that plain mode and the commands never pay for Ink.
  const { runFullScreen } = await import('../ui/run.js');
  runFullScreen({ lobby, first, store, openTable });
  await settleIn(first.to === 'new' ? first.game : first.to);
}

/** Hands an intent to whichever front end suits the terminal. Bad input is refused before either starts. */
export function launch(command: Command, intend: Intend): Promise<void> {
  const given = command.optsWithGlobals<Flags>();
  const isPiped = !process.stdin.isTTY || !process.stdout.isTTY;
  // What a person has asked to have remembered must not change what a script reads.
  const flags = {
    ...(isPiped && { brief: false, art: true }),
    ...(given.brief && { plain: true }),
    ...given,
  };
  const notices = new Notices();
  const settings = new SettingsStore(homePaths(process.env).settings, flags, notices.post);
  const lobby = openLobby(notices);
  if (hasSmartTerminal() && !settings.current.plain) return launchFullScreen(settings, lobby, intend);
  return launchPlain(settings, lobby, intend);
}

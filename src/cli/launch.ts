import type { Command } from 'commander';
import { PlainConsole } from '#plain/console.js';
import { runPlain } from '#plain/run.js';
import type { Intent } from '#play/intent.js';
import { WorkerRunner } from '#play/jobs/workerRunner.js';
import { Launcher } from '#play/launcher.js';
import { Notices } from '#play/notices.js';
import type { HostOptions } from '#play/room/hosting.js';
import type { Visitor } from '#play/room/visitor.js';
import { DiskStorage } from '#play/storage/diskStorage.js';
import { homePaths } from '#saves/paths.js';
import { SettingsStore, type Settings } from '#saves/settings.js';
import { allowingColor } from '#terminal/capabilities.js';
import { StreamLines } from '#terminal/lines.js';
import { forbidSuspending } from '#terminal/signals.js';
import { announceWarm } from './codeCache.js';
import { warn } from './output.js';

type Flags = Partial<Settings>;
type OpenRoom = (hosting: HostOptions) => Promise<Visitor>;
type MakeIntent = (launcher: Launcher, openRoom: OpenRoom) => Intent | Promise<Intent>;

const NO_SUSPENDING = 'Suspending would freeze every guest, so the game goes on. Close the table first.';

/** Once the first frame is up: V8's flags would slow that, and its code cache is made under the usual ones. */
async function afterFirstFrame(kind: string): Promise<void> {
  announceWarm(kind);
  (await import('#terminal/memory.js')).keepMemorySmall();
}

/** Nothing of the server is loaded until someone hosts. */
function roomOpener(launcher: Launcher, settings: SettingsStore): OpenRoom {
  return async (hosting) => {
    const { openRoom } = await import('#host/server.js');
    await afterFirstFrame('host');
    const host = await openRoom(hosting, launcher, settings, homePaths(process.env).hostKey);
    const allow = forbidSuspending(() => launcher.notices.show(NO_SUSPENDING));
    host.room.subscribe(() => host.room.phase.name === 'closed' && allow());
    return host;
  };
}

let opened: Launcher | undefined;

/** Whether a game has been played in this run of the program, and is on the disk as it stands. */
export function isGameSaved(): boolean {
  return opened?.isAllSaved ?? false;
}

/** Slow work goes to a worker even where there are no frames to keep up, so that a signal never waits for it. */
function openLauncher(notices: Notices): Launcher {
  const runner = new WorkerRunner(new URL('worker.js', import.meta.url));
  const launcher = new Launcher(new DiskStorage(homePaths(process.env).games, notices), runner, notices);
  process.on('exit', launcher.leaveProgram).on('exit', runner.rest);
  opened = launcher;
  return launcher;
}

function warnOf(notices: Notices, say: typeof warn = warn): Notices {
  notices.all.forEach((notice) => say(notice));
  notices.subscribe(() => say(notices.all[notices.all.length - 1]));
  return notices;
}

/** For a command that only prints. It warns on standard error. */
export function plainLauncher(): Launcher {
  return openLauncher(warnOf(new Notices()));
}

/** Whether a person is at a terminal that can move its cursor. */
function hasSmartTerminal(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
}

async function launchPlain(
  settings: SettingsStore,
  launcher: Launcher,
  makeIntent: MakeIntent,
): Promise<void> {
  const edited = hasSmartTerminal() ? (await import('#terminal/editedLines.js')).ownEditedLines() : undefined;
  const lines = edited ?? new StreamLines(process.stdin, process.stdout);
  const aside = (line: string): void => (edited ? edited.above(() => warn(line)) : warn(line));
  warnOf(launcher.notices, aside);
  setImmediate(() => announceWarm('plain'));
  try {
    await runPlain(
      new PlainConsole(lines, settings, aside, edited !== undefined),
      launcher,
      await makeIntent(launcher, roomOpener(launcher, settings)),
    );
  } finally {
    lines.close();
  }
}

async function launchFullScreen(
  store: SettingsStore,
  launcher: Launcher,
  makeIntent: MakeIntent,
): Promise<void> {
  // The screen shows them too, but they should outlast it.
  process.on('exit', () => launcher.notices.warnings.forEach((notice) => warn(notice)));
  const openRoom = roomOpener(launcher, store);
  const first = await makeIntent(launcher, openRoom);
  // Loaded only now, so that plain mode and the commands never pay for Ink.
  const { runFullScreen } = await import('#ui/run.js');
  // A stored theme does not overrule NO_COLOR, since the file names one whether or not the player chose it.
  const asksForColor = store.flags.theme !== undefined && store.flags.theme !== 'mono';
  runFullScreen(
    { launcher, first, store, openRoom },
    asksForColor ? allowingColor(process.env) : process.env,
  );
  await afterFirstFrame(first.to === 'new' ? first.game : first.to);
}

/** Hands an intent to whichever front end suits the terminal. Bad input is refused before either starts. */
export function launch(command: Command, makeIntent: MakeIntent): Promise<void> {
  const given = command.optsWithGlobals<Flags>();
  const isPiped = !process.stdin.isTTY || !process.stdout.isTTY;
  // In a pipe, the saved `brief` and `art` settings are ignored, so that a script always reads the same lines.
  const flags = {
    ...(isPiped && { brief: false, art: true }),
    ...(given.brief && { plain: true }),
    ...given,
  };
  const notices = new Notices();
  const settings = new SettingsStore(homePaths(process.env).settings, flags, notices.warn);
  const launcher = openLauncher(notices);
  if (hasSmartTerminal() && !settings.current.plain) return launchFullScreen(settings, launcher, makeIntent);
  return launchPlain(settings, launcher, makeIntent);
}

import type { Command } from 'commander';
import { PlainConsole } from '../plain/console.js';
import { runPlain } from '../plain/run.js';
import { inProcessRunner } from '../play/jobs/jobs.js';
import { WorkerRunner } from '../play/jobs/workerRunner.js';
import type { Intent } from '../play/matches/intent.js';
import { Lobby } from '../play/matches/lobby.js';
import { Notices } from '../play/notices.js';
import { homePaths } from '../saves/paths.js';
import { SettingsStore, type Settings } from '../saves/settings.js';
import { StreamLines } from '../terminal/lines.js';
import { warn } from './output.js';

interface GlobalFlags extends Partial<Pick<Settings, 'speed' | 'theme'>> {
  plain?: boolean;
  ascii?: boolean;
  mouse?: boolean;
  art?: boolean;
}

/** For whatever has no full screen: it waits for Sensei, and warns on standard error. */
export function plainLobby(): Lobby {
  const notices = new Notices();
  notices.subscribe(() => warn(notices.all[notices.all.length - 1]));
  return new Lobby(homePaths(process.env).games, inProcessRunner, notices);
}

function openSettings({ speed, theme, mouse, ascii, art }: GlobalFlags, notices: Notices): SettingsStore {
  const flags = { speed, theme, mouse, ascii, art };
  return new SettingsStore(homePaths(process.env).settings, flags, notices.post);
}

async function launchPlain(flags: GlobalFlags, intend: (lobby: Lobby) => Intent): Promise<void> {
  const lobby = plainLobby();
  const settings = openSettings(flags, lobby.notices);
  const lines = new StreamLines(process.stdin, process.stdout);
  try {
    await runPlain(new PlainConsole(lines, settings), lobby, intend(lobby));
  } finally {
    lines.close();
  }
}

async function launchFullScreen(flags: GlobalFlags, intend: (lobby: Lobby) => Intent): Promise<void> {
  const notices = new Notices();
  // The screen shows them too, but they should outlast it.
  process.on('exit', () => notices.all.forEach(warn));
  const runner = new WorkerRunner(new URL('worker.js', import.meta.url));
  const lobby = new Lobby(homePaths(process.env).games, runner, notices);
  const first = intend(lobby);
  // Loaded only now, so that plain mode and the commands never pay for Ink.
  const { runFullScreen } = await import('../ui/run.js');
  runFullScreen({ lobby, first, store: openSettings(flags, notices) });
}

/** Hands an intent to whichever front end suits the terminal. Bad input is refused before either starts. */
export function launch(command: Command, intend: (lobby: Lobby) => Intent): Promise<void> {
  const flags = command.optsWithGlobals<GlobalFlags>();
  const canDraw = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
  return flags.plain || !canDraw ? launchPlain(flags, intend) : launchFullScreen(flags, intend);
}

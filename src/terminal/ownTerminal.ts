import { charsetOf, colorDepth, type ColorDepth, type Environment } from './capabilities.js';
import { FullScreen } from './fullScreen.js';
import { exitAsIfBy, objectionToSuspending } from './signals.js';

const DEPTHS_BY_BITS: Record<number, ColorDepth> = { 4: 1, 8: 2, 24: 3 };

/** The process's own terminal. All that the full screen has to do with signals, raw mode and exit is here. */
export function ownTerminal(env: Environment): FullScreen {
  const { stdin, stdout } = process;
  const isWindows = process.platform === 'win32';
  const screen = new FullScreen({
    input: stdin,
    output: stdout,
    depth: colorDepth(env, isWindows ? DEPTHS_BY_BITS[stdout.getColorDepth({})] : undefined),
    charset: charsetOf(env),
    measure: () => ({ columns: stdout.columns || 80, rows: stdout.rows || 24 }),
    interrupt: () => exitAsIfBy('SIGINT'),
    suspend: () => (objectionToSuspending() ?? suspend)(),
    quit: () => process.exit(0),
    fail(error) {
      throw error;
    },
  });

  function suspend(): void {
    if (isWindows || objectionToSuspending()) return;
    screen.modes.leave();
    stdin.setRawMode(false);
    process.off('SIGTSTP', suspend);
    // The whole job stops, as it would outside raw mode, or npm would keep the shell waiting.
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', suspend);
    // This line runs on `fg`, or at once where there is no shell to return to.
    resume();
  }

  function resume(): void {
    // Off first: after a stop the shell has reset the mode, and Node would think it still set.
    stdin.setRawMode(false).setRawMode(true);
    screen.modes.enter();
    screen.redraw();
    // A stopped job is not told of resizes. This makes Node measure the window again.
    process.kill(process.pid, 'SIGWINCH');
  }

  const hangUp = (): void => {
    if (screen.modes.isActive) exitAsIfBy('SIGHUP');
  };

  process.prependListener('exit', () => {
    screen.close();
    stdin.setRawMode(false);
  });
  stdout.prependListener('error', hangUp).on('resize', () => screen.redraw());
  stdin.on('error', hangUp).on('end', hangUp).setRawMode(true);
  if (!isWindows) process.on('SIGTSTP', suspend).on('SIGCONT', resume);
  return screen;
}

import { CommanderError } from 'commander';
import { causeOf, errorCode, ignoringFailure, InputError } from '#engine/util/errors.js';
import { InputEnded } from '#plain/console.js';
import { LineTooLong } from '#terminal/lines.js';
import { exitOnSignals, releaseClosedTerminalsOnExit } from '#terminal/signals.js';
import { writeCrashReport } from './crashReport.js';
import { isGameSaved } from './launch.js';
import { warn } from './output.js';
import { createProgram } from './program.js';

const EXIT = { done: 0, failure: 1, badInput: 2, inputEnded: 3 };

function statusOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (error instanceof InputError || error instanceof LineTooLong) return EXIT.badInput;
  return error instanceof InputEnded ? EXIT.inputEnded : EXIT.failure;
}

/** Exits at once, since a server, a timer or a worker could otherwise keep the program alive in silence. */
function crash(error: unknown): never {
  // The report comes after the terminal is handed back and the last save is tried. Whatever has broken may break
  // those steps too, so each is run by itself.
  const lastSteps = process.listeners('exit');
  process.removeAllListeners('exit');
  for (const step of lastSteps) ignoringFailure(() => step(EXIT.failure));

  const report = writeCrashReport(error);
  warn(`unexpected failure: ${causeOf(error)}`);
  if (isGameSaved()) warn('Your game is saved.');
  if (report) warn(`A report to send with a bug is in ${report}`);
  process.exit(EXIT.failure);
}

function fail(error: unknown): void {
  const status = statusOf(error);
  if (status === EXIT.failure) crash(error);
  process.exitCode = status;
  // Written last of all, when the full screen has handed the terminal back.
  if (!(error instanceof CommanderError)) process.on('exit', () => warn(causeOf(error)));
}

exitOnSignals();
releaseClosedTerminalsOnExit();
process.stdout.on('error', (error) => {
  // Whoever was reading has seen enough, as with `| head`.
  if (errorCode(error) === 'EPIPE' || errorCode(error) === 'EIO') process.exit(0);
  throw error;
});
process.stderr.on('error', () => {
  // Nobody is left to tell.
});
process.on('uncaughtException', (error) => {
  fail(error);
  process.exit();
});

createProgram().parseAsync().catch(fail);

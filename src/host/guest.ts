import { causeOf } from '#engine/util/errors.js';
import { cleanText } from '#engine/util/text.js';
import { closingLines, rejoinLine, resultLines } from '#narration/room.js';
import { InputEnded, PlainConsole, Quit } from '#plain/console.js';
import { playInRoom } from '#plain/room/playInRoom.js';
import { Launcher } from '#play/launcher.js';
import { Notices } from '#play/notices.js';
import type { Room } from '#play/room/room.js';
import { Visitor } from '#play/room/visitor.js';
import { NO_STORAGE } from '#play/storage/noStorage.js';
import { inMemorySettings, type Settings } from '#saves/settings.js';
import { charsetOf, colorDepth, type Environment } from '#terminal/capabilities.js';
import { FullScreen } from '#terminal/fullScreen.js';
import { LineTooLong, StreamLines } from '#terminal/lines.js';
import type { Pacer } from '#terminal/pacer.js';
import type { Size } from '#terminal/painter.js';
import { openApp } from '#ui/run.js';
import { Echo } from './echo.js';
import { USUAL_WINDOW } from './limits.js';
import type { GuestLine } from './line.js';
import type { Login } from './login.js';

/** What a guest's ssh has said of their terminal. */
export interface GuestTerminal {
  /** Absent with `ssh -T`. */
  size?: Size;
  env: Environment;
}

/** What all the guests of one table share. */
export interface GuestServices {
  room: Room;
  pacer: Pacer;
  /** Those of the host's settings that a guest starts with. */
  settings: Partial<Settings>;
  /** Tells the host, and nobody else, of a fault. */
  report(problem: string): void;
}

export interface Guest {
  resize(): void;
  /** Puts their terminal back as it was, says why, and hangs up. */
  dismiss(reason?: string, status?: number): void;
}

interface GuestSession {
  visitor: Visitor;
  line: GuestLine;
  terminal: GuestTerminal;
  services: GuestServices;
  dismiss: Guest['dismiss'];
  fail(error: unknown): void;
}

interface FrontEnd {
  resize?(): void;
  /** Says any last words, and may be called only once. */
  close(words: string[]): void;
}

function openScreen({ visitor, line, terminal, services, dismiss, fail }: GuestSession): FrontEnd {
  const quit = (): void => dismiss();
  const screen = new FullScreen({
    input: line.input,
    output: line.output,
    depth: colorDepth(terminal.env),
    charset: charsetOf(terminal.env),
    measure: () => terminal.size ?? USUAL_WINDOW,
    interrupt: quit,
    suspend() {},
    quit,
    fail,
    pacer: services.pacer,
  });
  const launcher = new Launcher(NO_STORAGE, services.room.runner, new Notices());
  openApp({
    terminal: screen,
    launcher,
    store: inMemorySettings(services.settings),
    first: { to: 'room', visitor },
  });
  line.input.on('end', quit);
  // Later, since this may come in the middle of another screen's render.
  const stop = services.room.subscribe(() => visitor.farewell && queueMicrotask(quit));

  return {
    resize: () => screen.redraw(),
    close(words) {
      stop();
      screen.printOnExit(visitor, () => [...resultLines(visitor.sharedGame?.match), ...words]);
      screen.close();
    },
  };
}

function openPlain({ visitor, line, terminal, services, dismiss, fail }: GuestSession): FrontEnd {
  const echo = terminal.size && new Echo((text) => line.write(text), dismiss);
  const print = (lines: string[]): void => {
    const text = lines.map((said) => cleanText(said) + (echo ? '\r\n' : '\n')).join('');
    if (echo) echo.above(text);
    else line.write(text);
  };
  const input = echo ? line.input.setEncoding('utf8').pipe(echo) : line.input;
  const lines = new StreamLines(input, line.output);
  const out = new PlainConsole(
    { print, readLine: () => lines.readLine() },
    inMemorySettings(services.settings),
    () => {},
  );

  playInRoom(out, visitor).then(
    () => dismiss(),
    (error: unknown) => {
      if (error instanceof Quit) dismiss();
      else if (error instanceof InputEnded || error instanceof LineTooLong) dismiss(error.message, 1);
      else fail(error);
    },
  );
  return { close: print };
}

/** Gives a guest the full screen or plain mode, whichever suits their terminal. */
export function seatGuest(
  services: GuestServices,
  { code, key }: Login,
  line: GuestLine,
  terminal: GuestTerminal,
): Guest {
  // The code is looked up again, since it may have been changed after the login.
  const visitor = new Visitor(services.room, services.room.door.passFor(code, key), { key });
  let frontEnd: FrontEnd | undefined;

  const dismiss: Guest['dismiss'] = (reason, status = 0) => {
    const open = frontEnd;

    frontEnd = undefined;
    visitor.leave(reason);
    const { room } = services;
    const person = visitor.formerPerson;
    const mayReturn = person && room.people.all.includes(person) && !room.isHere(person);
    open?.close([
      ...closingLines(room),
      ...(mayReturn ? [rejoinLine(room, person)] : []),
      visitor.farewell ?? '',
    ]);
    line.close(status);
  };
  const fail = (error: unknown): void => {
    services.report(`A guest's screen has failed: ${causeOf(error)}`);
    dismiss('Something has gone wrong with your screen. The game goes on.', 1);
  };

  const open = terminal.size && terminal.env.TERM !== 'dumb' ? openScreen : openPlain;
  if (visitor.farewell) {
    line.write(`${visitor.farewell}${terminal.size ? '\r\n' : '\n'}`);
    line.close(1);
  } else frontEnd = open({ visitor, line, terminal, services, dismiss, fail });
  return { resize: () => frontEnd?.resize?.(), dismiss };
}

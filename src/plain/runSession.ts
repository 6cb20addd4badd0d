import { EventEmitter, once } from 'node:events';
import type { Answerer } from './answers.js';
import { InputEnded, Quit, type PlainConsole } from './console.js';
import { Reporter } from './reporter.js';
import type { PlainSession } from './session.js';

/** Plain mode's one loop. News may come at any moment, and a line may be typed while it does. */
export async function runSession(out: PlainConsole, session: PlainSession): Promise<void> {
  const reporter = new Reporter(out, session);
  // An emitter, because racing one pending read against each piece of news would leak a handler every time.
  const bell = new EventEmitter();
  let hasNews: boolean;
  let read: { line: Promise<string | undefined>; isDone: boolean; answerer?: Answerer } | undefined;
  let hasInputEnded = false;

  const listen = (): void => {
    const started: typeof read = { line: out.readLine(), isDone: false };
    const ring = (): void => {
      started.isDone = true;
      started.answerer = session.isAwaitingOthers ? undefined : reporter.answerer;
      bell.emit('ring');
    };
    started.line.then(ring, ring);
    read = started;
  };
  const stop = session.subscribe(() => {
    hasNews = true;
    bell.emit('ring');
  });

  try {
    while (!session.isClosed) {
      hasNews = false;
      await reporter.report();
      // Someone who only watches needs no input.
      if (hasInputEnded && reporter.prompt) throw session.isBetweenGames ? new Quit() : new InputEnded();
      if (!read && !hasInputEnded && (reporter.prompt || session.listensOutOfTurn)) listen();
      if (!hasNews && (!read?.isDone || session.isAwaitingOthers)) await once(bell, 'ring');
      if (hasNews || !read || session.isAwaitingOthers) continue;

      const { line } = read;
      // A line that was kept waiting is for the position that the wait led to.
      const answerer = read.answerer ?? reporter.answerer;
      read = undefined;
      const typed = await line;
      hasInputEnded = typed === undefined;
      if (typed === undefined || (await out.sayingAnyRefusal(() => session.handleLine(typed, answerer))))
        continue;
      if (reporter.prompt) out.say([reporter.prompt]);
    }
    await reporter.report();
  } finally {
    stop();
  }
}

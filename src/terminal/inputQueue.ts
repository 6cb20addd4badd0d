import { isDeepStrictEqual } from 'node:util';
import { isCharacter, KeyParser, type Control, type Input } from './keyParser.js';

/** How long a lone Escape waits to turn out to be the start of a sequence. */
const ESCAPE_WAIT_MS = 250;
/** Alt with a key comes all at once. After this long, only the rest of an arrow or the like can follow. */
const CHORD_MS = 30;
/** Once a sequence or a paste has clearly begun, a slow link gets longer. */
const SEQUENCE_WAIT_MS = 1000;
/** A flood of keys is worked off in slices, with a frame after each. */
const SLICE_MS = 30;
/** Ctrl+C keeps its place behind the keys before it, but waits for them no longer than this. */
const COMMAND_WAIT_MS = 500;
/** More than a person could have typed ahead. */
const FLOOD = 500;
/** So many characters at once in a text field are a paste, from a terminal that does not mark them. */
const BURST = 32;

/** Some terminals hand over a paste in pieces. After this much quiet, it is taken to be whole. */
const GATHER_MS = 40;
const MOST_GATHERED = 64_000;

/** Letters of both cases and digits, more than anyone would type as keys: a challenge code, or a line of one. */
function holdsCode(text: string): boolean {
  return (text.match(/[A-Za-z\d]{40,}/g) ?? []).some((word) => /[a-z]/.test(word) && /[A-Z]/.test(word));
}

interface Reader {
  handle(input: Input | Control): void;
  afterSlice(): void;
  afterHold(): void;
  takesText(): boolean;
  /** Whether other screens share the thread. Then a flood gets one key at a time, and its tail is dropped. */
  isShared: boolean;
}

/** Hands over inputs one by one and in order. */
export class InputQueue {
  private readonly parser = new KeyParser();
  private waiting: (Input | Control)[] = [];
  private next = 0;
  private readonly holds = new Set<{ lets?(input: Input): boolean }>();
  private lastRead = 0;
  private timer?: NodeJS.Timeout;
  private nextDrain?: NodeJS.Immediate;
  private isLoneKey?: (text: string) => boolean;
  private gathered = '';
  private gatherTimer?: NodeJS.Timeout;

  constructor(private readonly reader: Reader) {}

  receive(text: string): void {
    const isBareText = !this.parser.isUnfinished && /^[\P{Cc}\r\n\t]*$/u.test(text);
    const mayBePaste = isBareText && this.isLoneKey && (this.gathered !== '' || !this.isLoneKey(text));
    if (mayBePaste && this.gathered.length < MOST_GATHERED) return this.gather(text);
    this.endGathering();
    if (isBareText && !this.reader.takesText() && holdsCode(text)) this.enqueue([{ paste: text }]);
    else this.parse(text);
  }

  /**
   * For a screen that takes pastes, on a terminal that may not mark them. Until the returned function is called, text
   * waits a moment for more, unless it is a lone key that the screen uses.
   */
  expectPastes(isLoneKey: (text: string) => boolean): () => void {
    this.isLoneKey = isLoneKey;
    return () => (this.isLoneKey = undefined);
  }

  private gather(text: string): void {
    this.gathered += text;
    clearTimeout(this.gatherTimer);
    const timer = setTimeout(
      () => setImmediate(() => timer === this.gatherTimer && this.endGathering()),
      GATHER_MS,
    );
    this.gatherTimer = timer;
  }

  private endGathering(): void {
    const text = this.gathered;
    this.gathered = '';
    if (holdsCode(text.replace(/\s/g, ''))) this.enqueue([{ paste: text }]);
    else if (text !== '') this.parse(text);
  }

  private parse(text: string): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { parser } = this;
    const isLate = performance.now() - this.lastRead > CHORD_MS;
    const wasEscape = parser.mayBeEscape && isLate && !/^[[O\t]/.test(text);
    const inputs = [...(wasEscape ? parser.giveUp() : []), ...parser.push(text)];
    this.lastRead = performance.now();
    if (parser.isUnfinished) {
      const wait = parser.mayBeEscape ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS;
      // Timers run before reads, so after a busy moment the rest may be there unread. Look once more.
      const timer: NodeJS.Timeout = setTimeout(() => setImmediate(() => this.expire(timer)), wait);
      this.timer = timer;
    }
    this.enqueue(inputs);
  }

  /** Keeps keys back, for a screen that is not there yet, until the returned function is called. The first may be let through. */
  hold(lets?: (input: Input) => boolean): () => void {
    const hold = { lets };
    this.holds.add(hold);
    return () => {
      this.holds.delete(hold);
      this.reader.afterHold();
      this.drainLater();
    };
  }

  private expire(timer: NodeJS.Timeout): void {
    if (timer === this.timer) this.enqueue(this.parser.giveUp());
  }

  private enqueue(inputs: (Input | Control)[]): void {
    for (const input of inputs) {
      if ('cursorColumn' in input) this.reader.handle(input);
      else if ('command' in input) this.enqueueCommand({ ...input });
      else if (!this.reader.isShared || this.waiting.length - this.next <= FLOOD) this.waiting.push(input);
    }
    // While a flood is being worked off, a read only joins the queue.
    if (!this.nextDrain) this.drain();
  }

  private enqueueCommand(command: Control): void {
    // A flood of the same one is only one.
    if (isDeepStrictEqual(command, this.waiting.at(-1)) && this.next < this.waiting.length) return;
    this.waiting.push(command);
    setTimeout(() => {
      const place = this.waiting.indexOf(command, this.next);
      if (place !== -1) this.reader.handle(this.waiting.splice(place, 1)[0]);
    }, COMMAND_WAIT_MS).unref();
  }

  private mayPass(input: Input | Control): boolean {
    return (
      'command' in input || 'cursorColumn' in input || [...this.holds].every(({ lets }) => lets?.(input))
    );
  }

  private drainLater(): void {
    this.nextDrain ??= setImmediate(() => {
      this.nextDrain = undefined;
      this.drain();
    });
  }

  private drain(): void {
    const deadline = performance.now() + (this.reader.isShared ? 0 : SLICE_MS);
    while (this.next < this.waiting.length && !this.nextDrain && this.mayPass(this.waiting[this.next])) {
      this.reader.handle(this.takeBurst() ?? this.waiting[this.next++]);
      if (performance.now() > deadline) this.drainLater();
    }
    if (this.next === this.waiting.length) {
      this.waiting = [];
      this.next = 0;
    }
    this.reader.afterSlice();
  }

  private takeBurst(): Input | undefined {
    if (!this.reader.takesText()) return undefined;
    const keys: string[] = [];
    for (const input of this.waiting.slice(this.next)) {
      if (!('key' in input && isCharacter(input.key))) break;
      keys.push(input.key);
    }
    if (keys.length < BURST) return undefined;
    this.next += keys.length;
    return { paste: keys.join('') };
  }
}

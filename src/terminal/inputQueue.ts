import { KeyParser, type Input } from './keyParser.js';

/** How long a lone Escape waits to turn out to be the start of a sequence. */
const ESCAPE_WAIT_MS = 80;
/** Once a sequence has clearly begun, a slow link gets longer. */
const SEQUENCE_WAIT_MS = 600;
/** A long paste is worked off in slices, with a frame after each. */
const SLICE_MS = 30;
/** Ctrl+C keeps its place behind what a person could have typed, but not behind a flood. */
const FLOOD = 500;

/** Hands over inputs one by one and in order. */
export class InputQueue {
  private readonly parser = new KeyParser();
  private readonly waiting: Input[] = [];
  private holds = 0;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly handle: (input: Input) => void,
    private readonly afterSlice: () => void,
  ) {}

  receive(text: string): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const inputs = this.parser.push(text);
    const { pending } = this.parser;
    if (pending !== '') {
      const wait = pending.length === 1 ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS;
      // Timers run before reads, so after a busy moment the rest may be there unread. Look once more.
      const timer: NodeJS.Timeout = setTimeout(() => setImmediate(() => this.expire(timer)), wait);
      this.timer = timer;
    }
    this.enqueue(inputs);
  }

  /** Keeps keys back, for a screen that is not there yet, until the returned function is called. */
  hold(): () => void {
    this.holds++;
    return () => {
      this.holds--;
      setImmediate(() => this.drain());
    };
  }

  private expire(timer: NodeJS.Timeout): void {
    if (timer === this.timer) this.enqueue(this.parser.giveUp());
  }

  private enqueue(inputs: Input[]): void {
    for (const input of inputs) {
      if ('command' in input && (this.holds > 0 || this.waiting.length > FLOOD)) this.handle(input);
      else this.waiting.push(input);
    }
    this.drain();
  }

  private drain(): void {
    const deadline = performance.now() + SLICE_MS;
    while (this.holds === 0 && this.waiting.length > 0) {
      if (performance.now() > deadline) {
        setImmediate(() => this.drain());
        break;
      }
      const [input] = this.waiting.splice(0, 1);
      this.handle(input);
    }
    this.afterSlice();
  }
}

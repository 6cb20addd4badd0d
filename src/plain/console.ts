import { InputError } from '#engine/util/errors.js';
import { cleanText, halfWidth } from '#engine/util/text.js';
import type { SettingsStore } from '#saves/settings.js';
import type { LineIo } from '#terminal/lines.js';

/** The input ran out while an answer was needed. */
export class InputEnded extends Error {
  override readonly message = 'The input ended before the game did.';
}

export const Y_OR_N = '(Y or N)';

/** The player typed `quit`. */
export class Quit extends Error {}

/** Whole-line questions and answers. */
export class PlainConsole {
  constructor(
    private readonly io: LineIo,
    readonly settings: Pick<SettingsStore, 'current' | 'change'>,
    /** For what is no part of the game, and must stay out of a script's way. */
    readonly aside: (line: string) => void,
    /** Whether a person is typing, and not a script. */
    readonly isTerminal: boolean = false,
  ) {}

  get showsOdds(): boolean {
    return this.settings.current.showOdds;
  }

  get isBrief(): boolean {
    return this.settings.current.brief;
  }

  say(lines: string[]): void {
    this.io.print(lines);
  }

  /** Nothing, once the input has ended. */
  async readLine(): Promise<string | undefined> {
    const line = await this.io.readLine();
    return line && cleanText(line).trim();
  }

  /** Pictures only repeat what the words beside them say, so they can be dropped. */
  art(lines: string[]): string[] {
    return this.settings.current.art && !this.isBrief ? lines : [];
  }

  /**
   * Asks until `read` gives a value. If it throws an `InputError`, that is the one line which says what is
   * expected. If it gives nothing, it has dealt with the answer itself.
   */
  async ask<Value>(
    prompt: string,
    read: (answer: string) => Value | undefined | Promise<Value | undefined>,
  ): Promise<Value> {
    for (;;) {
      this.say([prompt]);
      const answer = await this.readLine();
      if (answer === undefined) throw new InputEnded();
      const value = await this.sayingAnyRefusal(() => read(answer));
      if (value !== undefined) return value;
    }
  }

  /** Acts on an answer, and says why if it is refused. */
  async sayingAnyRefusal<Value>(act: () => Value | Promise<Value>): Promise<Value | undefined> {
    try {
      return await act();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return void this.say([error.message]);
    }
  }

  askYesOrNo(prompt: string): Promise<boolean> {
    return this.ask(prompt, (answer) => {
      quitIfAsked(answer);
      return parseYesOrNo(answer);
    });
  }
}

/** An answer that is no name or path: its case, spacing and full-width forms make no difference. */
export function asCommand(answer: string): string {
  return halfWidth(answer).toLowerCase().replace(/\s+/g, ' ');
}

export function quitIfAsked(answer: string): void {
  if (asCommand(answer) === 'quit') throw new Quit();
}

function parseYesOrNo(answer: string): boolean {
  if (/^(y|yes|n|no)$/.test(asCommand(answer))) return asCommand(answer).startsWith('y');
  throw new InputError('Type Y or N.');
}

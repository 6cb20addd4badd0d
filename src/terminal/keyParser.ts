/* eslint-disable no-control-regex -- keys arrive as control characters */

export interface Mouse {
  action: 'click' | 'wheelUp' | 'wheelDown';
  column: number;
  row: number;
}

/** A key is in the one spelling that Ink reads correctly. */
export type Input = { key: string } | { mouse: Mouse } | { command: 'interrupt' | 'suspend' | 'redraw' };

// Ink holds a lone Escape back to see what follows. In this spelling it does not.
const ESCAPE = '\x1b[27u';

const SPELLINGS: Record<string, string[]> = {
  '\x1b[A': ['\x1bOA', '\x1b[1A'],
  '\x1b[B': ['\x1bOB', '\x1b[1B'],
  '\x1b[C': ['\x1bOC', '\x1b[1C'],
  '\x1b[D': ['\x1bOD', '\x1b[1D'],
  '\x1b[H': ['\x1bOH', '\x1b[1~', '\x1b[7~', '\x01'],
  '\x1b[F': ['\x1bOF', '\x1b[4~', '\x1b[8~', '\x05'],
  '\x1b[3~': [],
  '\x1b[5~': [],
  '\x1b[6~': [],
  '\x1b[Z': [],
  '\t': [],
  '\r': ['\n', '\x1bOM'],
  '\b': ['\x7f'],
  [ESCAPE]: ['\x1b'],
  '+': ['\x1bOk'],
  '-': ['\x1bOm'],
  ...Object.fromEntries([...'pqrstuvwxy'].map((letter, digit) => [digit, [`\x1bO${letter}`]])),
};

const INPUTS = new Map<string, Input>([
  ...Object.entries(SPELLINGS).flatMap(([key, others]) =>
    [key, ...others].map((text): [string, Input] => [text, { key }]),
  ),
  ['\x03', { command: 'interrupt' }],
  ['\x1a', { command: 'suspend' }],
  ['\x0c', { command: 'redraw' }],
]);

const MOUSE_ACTIONS: Record<string, Mouse['action']> = { 0: 'click', 64: 'wheelUp', 65: 'wheelDown' };
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';

// An old-style mouse report, a Linux console function key, CSI, SS3, or a string such as a colour report.
const SEQUENCE =
  /^\x1b(?:\[M[^\x00-\x1f]{3}|\[\[[A-E]|\[[0-?]*[ -/]*[@-~]|O[0-?]*[@-~]|[\]P^_][^\x00-\x1f]*(?:\x07|\x1b\\))/;
const UNFINISHED = /^\x1b(?:\[M[^\x00-\x1f]{0,2}|\[\[|\[[0-?]*[ -/]*|O[0-?]*|[\]P^_][^\x00-\x1f]*\x1b?)?$/;
const BROKEN_OFF = /^\x1b\[[0-?]*[ -/]*/;
/** Alt with a key comes as one read of exactly these two. In a longer burst they are Escape and a key. */
const ALT_CHORD = /^\x1b[^\x00-\x1f[O\]P^_]$/u;

function interpret(token: string): Input | undefined {
  const mouse = /^\x1b\[<(\d+);(\d+);(\d+)M$/.exec(token);
  if (mouse) {
    const action = MOUSE_ACTIONS[mouse[1]];
    return action && { mouse: { action, column: Number(mouse[2]) - 1, row: Number(mouse[3]) - 1 } };
  }
  return INPUTS.get(token) ?? (/^[\x00-\x1f\x7f-\x9f]/.test(token) ? undefined : { key: token });
}

/** Splits what the terminal sends into single keys, however it was cut into reads. Unknown ones are dropped. */
export class KeyParser {
  /** The start of a sequence whose rest has not come yet. */
  pending = '';
  private isPasting = false;
  private previous = '';

  push(text: string): Input[] {
    if (this.pending === '' && ALT_CHORD.test(text)) return [];
    const inputs: Input[] = [];
    let rest = this.pending + text;
    while (rest !== '' && !UNFINISHED.test(rest)) {
      const token =
        (SEQUENCE.exec(rest) ?? BROKEN_OFF.exec(rest))?.[0] ?? String.fromCodePoint(rest.codePointAt(0) ?? 0);
      rest = rest.slice(token.length);
      inputs.push(...this.take(token));
    }
    this.pending = rest;
    return inputs;
  }

  /** Nothing more came. A lone Escape was the key itself, and anything else was noise. */
  giveUp(): Input[] {
    const token = this.pending;
    this.pending = '';
    return this.take(token);
  }

  private take(token: string): Input[] {
    const isSecondHalfOfLineEnd = this.isPasting && this.previous === '\r' && token === '\n';
    this.previous = token;
    if (token === PASTE_START || token === PASTE_END) this.isPasting = token === PASTE_START;
    const input = token === '' || isSecondHalfOfLineEnd ? undefined : interpret(token);
    return input ? [input] : [];
  }
}

import type { Place } from './painter.js';

/* eslint-disable no-control-regex -- keys arrive as control characters */

export interface Mouse extends Place {
  action: 'click' | 'wheelUp' | 'wheelDown';
}

/** What the player did. A key is one of the names below, or the character typed. */
export type Input = { key: string } | { paste: string } | { mouse: Mouse };

/** What concerns the terminal itself, and no screen. */
export type Control = { command: 'interrupt' | 'suspend' | 'redraw' } | { cursorColumn: number };

/** Each key's first spelling is the one that Ink reads. */
const SPELLINGS: Record<string, string[]> = {
  Up: ['\x1b[A', '\x1bOA', '\x1b[1A'],
  Down: ['\x1b[B', '\x1bOB', '\x1b[1B'],
  Right: ['\x1b[C', '\x1bOC', '\x1b[1C'],
  Left: ['\x1b[D', '\x1bOD', '\x1b[1D'],
  Home: ['\x1b[H', '\x1bOH', '\x1b[1~', '\x1b[7~', '\x01'],
  End: ['\x1b[F', '\x1bOF', '\x1b[4~', '\x1b[8~', '\x05'],
  Delete: ['\x1b[3~'],
  'Ctrl+Left': ['\x1b[1;5D', '\x1b[5D', '\x1bOd', '\x1b[1;3D', '\x1b\x1b[D', '\x1bb'],
  'Ctrl+Right': ['\x1b[1;5C', '\x1b[5C', '\x1bOc', '\x1b[1;3C', '\x1b\x1b[C', '\x1bf'],
  'Ctrl+Delete': ['\x1b[3;5~', '\x1b[3^', '\x1bd'],
  'Alt+Backspace': ['\x1b\x7f', '\x1b\b'],
  ...Object.fromEntries(
    [...'BDFKUWY'].map((letter) => [`Ctrl+${letter}`, [String.fromCharCode(letter.charCodeAt(0) - 64)]]),
  ),
  PgUp: ['\x1b[5~'],
  PgDn: ['\x1b[6~'],
  'Shift+Tab': ['\x1b[Z', '\x1b\t'],
  Tab: ['\t'],
  Enter: ['\r', '\n', '\x1bOM'],
  Backspace: ['\b', '\x7f'],
  Esc: ['\x1b', '\x1b\x1b'],
  '+': ['+', '\x1bOk'],
  '-': ['-', '\x1bOm'],
  ...Object.fromEntries([...'pqrstuvwxy'].map((letter, digit) => [digit, [`${digit}`, `\x1bO${letter}`]])),
};

export function spellingForInk(key: string): string {
  // Ink would hold a lone Escape back, in case more follows. In the kitty protocol's spelling it need not.
  if (key === 'Esc') return '\x1b[27u';
  return Object.hasOwn(SPELLINGS, key) ? SPELLINGS[key][0] : key;
}

const KNOWN = new Map<string, Input | Control>([
  ...Object.entries(SPELLINGS).flatMap(([key, texts]) =>
    texts.map((text): [string, Input] => [text, { key }]),
  ),
  ['\x03', { command: 'interrupt' }],
  ['\x1b\x03', { command: 'interrupt' }],
  ['\x1a', { command: 'suspend' }],
  ['\x0c', { command: 'redraw' }],
]);

export function isCharacter(key: string): boolean {
  return [...key].length === 1;
}

const MOUSE_ACTIONS: Record<string, Mouse['action']> = { 0: 'click', 64: 'wheelUp', 65: 'wheelDown' };
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
/** More than any field takes, so what is kept of a longer paste is refused just as all of it would be. */
const MAX_PASTE = 10_000;

// An old-style mouse report, a Linux console function key, CSI, SS3, or a string such as a colour report.
// Some terminals put a second Escape in front for Alt.
const SEQUENCE =
  /^\x1b{1,2}(?:\[M[^\x00-\x1f]{3}|\[\[[A-E]|\[[0-?]*[ -/]*[@-~]|O[0-?]*[@-~]|[\]P^_][^\x00-\x1f]*(?:\x07|\x1b\\))/;
const UNFINISHED =
  /^\x1b{1,2}(?:\[M[^\x00-\x1f]{0,2}|\[\[|\[[0-?]*[ -/]*|O[0-?]*|[\]P^_][^\x00-\x1f]*\x1b?)?$/;
/** A sequence that broke off, Alt with a key, or one character. */
const OTHER = /^(?:\x1b\[[0-?]*[ -/]*|\x1b?[^])/u;

function interpret(token: string): Input | Control | undefined {
  const mouse = /^\x1b\[<(\d+);(\d+);(\d+)M$/.exec(token);
  if (mouse) {
    const action = MOUSE_ACTIONS[mouse[1]];
    return action && { mouse: { action, column: Number(mouse[2]) - 1, row: Number(mouse[3]) - 1 } };
  }
  const report = /^\x1b\[\d+;(\d+)R$/.exec(token);
  if (report) return { cursorColumn: Number(report[1]) - 1 };
  return KNOWN.get(token) ?? (/^[^\x00-\x1f\x7f-\x9f]/.test(token) ? { key: token } : undefined);
}

/** Splits what the terminal sends into single inputs, however it was cut into reads. Unknown ones are dropped. */
export class KeyParser {
  /** The start of a sequence whose rest has not come yet. */
  private pending = '';
  /** A paste whose end has not come yet. */
  private paste?: string;

  get isUnfinished(): boolean {
    return this.pending !== '' || this.paste !== undefined;
  }

  get mayBeEscape(): boolean {
    return this.paste === undefined && SPELLINGS.Esc.includes(this.pending);
  }

  push(text: string): (Input | Control)[] {
    // So that a paste whose end was lost cannot lock the player in.
    if (this.paste !== undefined && text === '\x03') return [{ command: 'interrupt' }];
    const inputs: (Input | Control | undefined)[] = [];
    let rest = this.pending + text;
    while (rest !== '' && !UNFINISHED.test(rest)) {
      const token = this.tokenAt(rest);
      rest = rest.slice(token.length);
      inputs.push(this.take(token));
    }
    this.pending = rest;
    return inputs.filter((input) => input !== undefined);
  }

  /** Nothing more came. A lone Escape was the key itself, and anything else was noise. */
  giveUp(): (Input | Control)[] {
    const input = this.take(this.paste === undefined ? this.pending : PASTE_END);
    this.pending = '';
    return input ? [input] : [];
  }

  private tokenAt(text: string): string {
    // Whatever a paste holds, nothing may swallow the start of its end.
    if (this.paste !== undefined) return text.startsWith(PASTE_END) ? PASTE_END : text.slice(0, 1);
    if (text.startsWith(`\x1b${PASTE_START}`)) return '\x1b';
    return (SEQUENCE.exec(text) ?? OTHER.exec(text))?.[0] ?? text;
  }

  private take(token: string): Input | Control | undefined {
    const { paste } = this;
    if (paste === undefined && token !== PASTE_START) return interpret(token);
    if (paste === undefined) this.paste = '';
    else if (token === PASTE_END) this.paste = undefined;
    else if (paste.length < MAX_PASTE) this.paste += token;
    return paste && token === PASTE_END ? { paste } : undefined;
  }
}

import type { Charset, ColorDepth } from './capabilities.js';
import type { Style } from './cells.js';
import type { InputBus } from './inputBus.js';
import type { Size } from './painter.js';

export interface Place {
  column: number;
  row: number;
}

/** What the full screen needs from a terminal, beyond the frames that Ink draws. */
export interface Terminal {
  readonly inputs: InputBus;
  readonly depth: ColorDepth;
  size(): Size;
  charset(): Charset;
  /** Of the size or the charset. */
  onChange(listener: () => void): () => void;
  /** Ink's own input components hear only the keys that are passed on to them. */
  passToInk(key: string): void;
  setMouse(isOn: boolean): void;
  /** The colours of whatever a frame leaves uncoloured. */
  setBase(style: Style): void;
  /** Puts the terminal's own cursor, where an input method opens its window, at a text field's caret. */
  setCaret(find?: () => Place): void;
  /** Keeps keys back, in order, until the returned function is called. */
  holdKeys(): () => void;
  copy(text: string): void;
  /** Lines to print in the shell once the screen has closed, however it closes. */
  leaveBehind(lines: () => string[]): void;
  quit(): void;
}

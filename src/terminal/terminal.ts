import type { Style } from './cells.js';
import type { Mouse } from './keyParser.js';
import type { Size } from './painter.js';

/** What the full screen needs from a terminal, beyond the keys and frames that go through Ink. */
export interface Terminal {
  size(): Size;
  onResize(listener: () => void): () => void;
  onMouse(listener: (mouse: Mouse) => void): () => void;
  setMouse(isOn: boolean): void;
  /** The colours of whatever a frame leaves uncoloured. */
  setBase(style: Style): void;
  /** Keeps keys back, in order, until the returned function is called. */
  holdKeys(): () => void;
  /** Lines to print in the shell once the screen has closed, however it closes. */
  leaveBehind(lines: () => string[]): void;
  quit(): void;
}

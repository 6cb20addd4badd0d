import type { Writable } from 'node:stream';

/** Alternate screen, no cursor, no wrapping at the right edge, and marked pastes. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
/** It wipes the screen first, for terminals that have no alternate one to leave. */
const LEAVE = '\x1b[0m\x1b[H\x1b[J\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';
const MOUSE_ON = '\x1b[?1000h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1006l\x1b[?1000l';

const KEEP_TITLE = '\x1b[22;2t';
/** A terminal that keeps no titles is at least left with an empty one. */
const RESTORE_TITLE = '\x1b]2;\x07\x1b[23;2t';

/** Everything that the game changes about the terminal, so that it can all be changed back. */
export class Modes {
  isActive = false;
  private wantsMouse = false;
  private hasTitle = false;

  constructor(private readonly output: Writable) {}

  enter(): void {
    if (!this.isActive) this.output.write(ENTER + (this.wantsMouse ? MOUSE_ON : ''));
    this.isActive = true;
  }

  leave(): void {
    if (!this.isActive) return;
    this.endAlert();
    this.isActive = false;
    this.output.write((this.wantsMouse ? MOUSE_OFF : '') + LEAVE);
  }

  /** Rings the bell, and gives the window this title until `endAlert`. */
  alert(title: string): void {
    if (!this.isActive || this.hasTitle) return;
    this.hasTitle = true;
    this.output.write(`${KEEP_TITLE}\x1b]2;${title}\x07\x07`);
  }

  endAlert(): void {
    if (this.hasTitle) this.output.write(RESTORE_TITLE);
    this.hasTitle = false;
  }

  /** Leaves the mouse to the terminal, for selecting text, until the returned function is called. */
  lendMouse(): () => void {
    const { wantsMouse } = this;
    this.setMouse(false);
    return () => this.setMouse(wantsMouse || this.wantsMouse);
  }

  setMouse(isOn: boolean): void {
    if (this.isActive && isOn !== this.wantsMouse) this.output.write(isOn ? MOUSE_ON : MOUSE_OFF);
    this.wantsMouse = isOn;
  }
}

import { BLANK, cellsOf, frameOf, type Cell } from '../cells.js';

type Transformer = (line: string, index: number) => string;

interface Clip {
  x1?: number;
  x2?: number;
  y1?: number;
  y2?: number;
}

/**
 * Stands in for Ink's `Output` in the bundle. Ink's own parses every colour code again for every frame and
 * compares lists of codes for every cell, which takes most of a frame's time.
 */
export default class Output {
  private readonly rows: Cell[][];
  private readonly clips: Required<Clip>[];

  constructor({ width, height }: { width: number; height: number }) {
    this.rows = Array.from({ length: height }, () => new Array<Cell>(width).fill(BLANK));
    this.clips = [{ x1: 0, x2: width, y1: 0, y2: height }];
  }

  write(x: number, y: number, text: string, { transformers }: { transformers: Transformer[] }): void {
    const { x1, x2, y1, y2 } = this.clips[this.clips.length - 1];
    for (const [index, line] of text.split('\n').entries()) {
      if (y + index < y1 || y + index >= y2) continue;
      const row = this.rows[y + index];
      const cells = cellsOf(transformers.reduce((result, transform) => transform(result, index), line));
      const start = Math.max(x, x1);
      const end = Math.min(x + cells.length, x2);
      if (start >= end) continue;
      // A wide character that is cut in half, or half covered, gives way to a blank.
      if (row[start].text === '' && start > 0) row[start - 1] = BLANK;
      if (row[end]?.text === '') row[end] = BLANK;
      for (let column = start; column < end; column++) row[column] = cells[column - x];
      if (row[start].text === '') row[start] = BLANK;
      if (cells[end - x]?.text === '') row[end - 1] = BLANK;
    }
  }

  clip({ x1 = 0, x2 = Infinity, y1 = 0, y2 = Infinity }: Clip): void {
    // As in Ink, only the innermost clip counts.
    const [outer] = this.clips;
    this.clips.push({
      x1: Math.max(x1, outer.x1),
      x2: Math.min(x2, outer.x2),
      y1: Math.max(y1, outer.y1),
      y2: Math.min(y2, outer.y2),
    });
  }

  unclip(): void {
    this.clips.pop();
  }

  get(): { output: string; height: number } {
    return { output: frameOf(this.rows), height: this.rows.length };
  }
}

// The sizes at which screens change their layout. Each is asked of a frame's body, which is three rows less than the window.

/** A size in columns and rows. */
export interface Area {
  width: number;
  height: number;
}

/** The body of a window of 24 rows. */
const USUAL_HEIGHT = 21;

/** Fewer than the usual 24 rows. */
export function isLow({ height }: { height: number }): boolean {
  return height < USUAL_HEIGHT;
}

/** Enough rows for a picture or a table beyond what a screen needs. */
export function isTall({ height }: { height: number }): boolean {
  return height >= 30;
}

/** Fewer than the usual 80 columns. */
export function isNarrow({ width }: { width: number }): boolean {
  return width < 80;
}

/** Enough columns for a third panel, or for larger pictures. */
export function isWide({ width }: { width: number }): boolean {
  return width >= 120;
}

export const FRAMES_PER_HOP = 2;

/** Where a token is, at some frame of its way from one space to another. */
export function hopping(from: number, to: number, frame: number): number {
  return Math.min(to, from + Math.floor(frame / FRAMES_PER_HOP) + 1);
}

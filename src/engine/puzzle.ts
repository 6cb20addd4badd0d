/** What a save keeps of a puzzle. */
export interface PuzzleInfo {
  /** It outlasts a change of order, so that a solved puzzle stays solved. */
  id: string;
  number: number;
  /** The first hint. */
  idea: string;
}

/** A position of some game that can be won for certain. */
export interface Puzzle<Setup = unknown> extends PuzzleInfo {
  file: string;
  title: string;
  about: string;
  /** What it holds, in a few words. */
  topic: string;
  setup: Setup;
}

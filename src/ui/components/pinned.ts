import { createContext, type ReactNode } from 'react';
import type { KeyHint } from '../input/actions.js';

/** A screen's two bottom lines: what comes next, and the keys that work now. */
export interface BottomLines {
  prompt: ReactNode;
  /** Most useful first. Those that do not fit are dropped from the end, but those from the help on always stay. */
  keys: KeyHint[];
}

/** What stands on every page of a table or a contest, the help too, so that nobody misses it by looking elsewhere. */
export interface Pinned {
  /** For the header: the clock. */
  status: ReactNode[];
  /** It takes the place of a page's own bottom lines. */
  question?: BottomLines;
}

export const PinnedContext = createContext<Pinned>({ status: [] });

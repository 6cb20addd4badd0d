import { createContext } from 'react';
import type { KeyHint } from '../input/actions.js';
import type { Row } from '../text/row.js';

/** What stands on every page of a table or a contest, the help too, so that nobody misses it by looking elsewhere. */
export interface Pinned {
  /** For the header: the clock. */
  status: Row[];
  /** A question that takes the place of a page's own bottom lines. */
  question?: { prompt: Row; keys: KeyHint[] };
}

export const PinnedContext = createContext<Pinned>({ status: [] });

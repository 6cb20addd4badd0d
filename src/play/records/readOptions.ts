import type { Records } from './records.js';
import type { SummaryOptions } from './summaries.js';

/** How the records are to be read. */
export interface ReadOptions extends SummaryOptions {
  /** Hears what is known so far, for as long as a reading is slow. */
  onPartial?(records: Records): void;
}

import type { Records } from './records.js';
import type { SummaryReading } from './summaries.js';

/** How the records are to be read. */
export interface Reading extends SummaryReading {
  /** Hears what is known so far, for as long as a reading is slow. */
  onPartial?(records: Records): void;
}

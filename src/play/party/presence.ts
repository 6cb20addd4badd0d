import type { Person } from './round.js';

/** Where someone's cursor is, and what they have pencilled in. */
export interface Marks<Move = unknown> {
  cursor?: Move;
  pencil?: Move[];
}

/** What a room knows of one connection to it. */
export interface Presence {
  readonly person?: Person;
  readonly isHost: boolean;
  readonly needsName: boolean;
  readonly marks?: Marks;
  leave(farewell?: string): void;
}

import type { Member } from '../../saves/format.js';

/** Where someone's cursor is, and what they have pencilled in. */
export interface Marks<Move = unknown> {
  cursor?: Move;
  pencil?: Move[];
}

/** What a party knows of one connection to it. */
export interface Presence {
  readonly member?: Member;
  readonly isHost: boolean;
  readonly needsName: boolean;
  readonly marks?: Marks;
  leave(farewell?: string): void;
}

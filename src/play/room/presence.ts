import type { Person } from './round.js';

/** Where someone's cursor is, and what they have pencilled in. */
export interface CursorAndPencil<Move = unknown> {
  cursor?: Move;
  pencil?: Move[];
}

/** What a room knows of one connection to it. */
export interface Presence {
  readonly person?: Person;
  readonly isHost: boolean;
  readonly needsName: boolean;
  readonly cursorAndPencil?: CursorAndPencil;
  /** The fingerprint of the SSH key that they have proved to hold. */
  readonly key?: string;
  /** The absent person whose seat they have asked the host for. */
  readonly asksFor?: Person;
  readonly farewell?: string;
  /** The host's answer to that. */
  hearAnswer(isGiven: boolean): void;
  leave(farewell?: string): void;
}

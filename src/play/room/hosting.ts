import { parseWholeNumber } from '#engine/util/text.js';
import type { SavedRoom } from '#saves/rooms.js';
import type { Match } from '../matches/match.js';
import type { RoundPlan } from './round.js';

export const USUAL_PORT = 2222;
export const THIS_MACHINE = '127.0.0.1';
export const ANY_NETWORK = '0.0.0.0';

/** How a room begins. With no plan and nothing to reopen, it is empty. */
export interface RoomOptions {
  plan?: RoundPlan;
  /** Of the first game. The later ones follow from it. */
  seed?: string;
  /** The first game starts by itself once so many people are seated. */
  seats?: number;
  turnSeconds?: number;
  /** In every round. */
  noHints?: boolean;
  /** A saved round to go on with: one match, or the boards of a contest. */
  matches?: Match[];
  saved?: SavedRoom;
  /** Where its server listens. */
  address?: SavedRoom['address'];
}

/** All that it takes to open a table. */
export interface HostOptions {
  roomOptions: RoomOptions;

  port?: number;
  listen?: string;
  /** The host's own. Without one, they are asked. */
  name?: string;
  isWatching?: boolean;
}

/** Whatever the host has not chosen is as the room had it before, so that the lines already sent out still work. */
export function addressOf(
  chosen: Pick<HostOptions, 'listen' | 'port'>,
  saved?: SavedRoom,
): { listen: string; port: number } {
  return {
    listen: chosen.listen ?? saved?.address?.listen ?? THIS_MACHINE,
    port: chosen.port ?? saved?.address?.port ?? USUAL_PORT,
  };
}

export function parsePort(text: string): number {
  return parseWholeNumber(text, 65_535, 0);
}

import { InputError } from '../../engine/util/errors.js';
import { parseWholeNumber } from '../../engine/util/text.js';
import type { SavedRoom } from '../../saves/rooms.js';
import { fileNameOf } from '../../saves/slot.js';
import type { Lobby } from '../matches/lobby.js';
import type { Match } from '../matches/match.js';
import type { RoundPlan } from './round.js';

export const USUAL_PORT = 2222;
export const THIS_MACHINE = '127.0.0.1';
export const ANY_NETWORK = '0.0.0.0';

/** How a room begins. With no plan and nothing to reopen, it is empty. */
export interface Opening {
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
}

/** All that it takes to open a table. */
export interface Hosting {
  opening: Opening;
  port: number;
  listen: string;
  /** The host's own. Without one, they are asked. */
  name?: string;
  isWatching?: boolean;
}

export function reopening(lobby: Lobby, saved: SavedRoom): Opening {
  const matches = saved.games.flatMap((name) => {
    const opened = lobby.storage.openGame(name);
    return opened ? lobby.seat(opened.save, opened) : [];
  });
  return { saved, matches, turnSeconds: saved.turnSeconds };
}

/** The way to go on with a saved game, in the room that it was part of. */
export function openingFor(lobby: Lobby, match: Match): Opening {
  if (!match.mode.mayBeHosted)
    throw new InputError(
      `A ${match.save.puzzle ? 'puzzle' : 'contest at one keyboard'} is for one person, and cannot be hosted.`,
    );
  const saved = lobby.storage.rooms.all().find(({ games }) => games.includes(fileNameOf(match.save)));
  if (!saved) return { matches: [match] };
  return { ...reopening(lobby, saved), ...(saved.games.length === 1 && { matches: [match] }) };
}

/** Whichever was left last: an unfinished game, or a room that was between two. */
export async function latestOpening(lobby: Lobby): Promise<Opening> {
  const saved = lobby.storage.rooms.all().at(0);
  const game = await lobby.storage.find("anyone's unfinished");
  const room = saved && reopening(lobby, saved);
  const times = [saved?.savedAt ?? '', ...(room?.matches ?? []).map(({ save }) => save.lastPlayedAt)];
  if (room && times.some((time) => time >= (game?.save.lastPlayedAt ?? ''))) return room;
  return openingFor(lobby, lobby.resume(game ?? (await lobby.find('unfinished'))));
}

export function parsePort(text: string): number {
  return parseWholeNumber(text, 65_535, 0);
}

import type { Found, Wanted } from '#saves/folder.js';
import type { CheckedSave, OpenedSave, SavedGame } from '#saves/format.js';
import type { RoomFolder } from '#saves/rooms.js';
import type { Autosave } from '../matches/match.js';
import type { ReadOptions } from '../records/readOptions.js';
import type { Records } from '../records/records.js';

/** All that a launcher can reach of what is kept on this computer. */
export interface Storage {
  readonly rooms: Pick<RoomFolder, 'all' | 'latest' | 'store'>;
  /** One of the saved games, by the name of its file. */
  openGame(name: string): OpenedSave | undefined;
  hasPlayed(): boolean;
  latestUnfinished(): Found;
  /** Whether there is more to play, which in a contest there may be once a board has ended. */
  isUnfinished(opened: CheckedSave): boolean;
  /** The same player's board at the next castle of a contest. */
  boardAfter(save: SavedGame): OpenedSave | undefined;
  /** The named save, or else the latest of the kind wanted. */
  find(wanted: Wanted, file?: string): Promise<OpenedSave | undefined>;
  /** The attempt that counts at the daily of this seed, if one is among the saved games. */
  attemptAt(seed: string): OpenedSave | undefined;
  /** Whether a move has been made or a hint taken in any game of this deal, even one that has been deleted. */
  hasMet(deal: string): Promise<boolean>;
  /** The saved games of this deal, in the order in which they began. */
  gamesOf(deal: string): Promise<OpenedSave[]>;
  furthestCopyOf(opened: OpenedSave): OpenedSave;
  autosaveFor(opened?: OpenedSave): Autosave;
  /** Moves a game aside, and says where to. */
  remove(file: string): string | undefined;
  records(options: ReadOptions): Promise<Records>;
  /** The player's own maps and castles, the latest first. */
  recentFiles(): string[];
  readonly noteFile: (path: string) => void;
  /** The name that goes into the player's challenges. */
  playerName(): string | undefined;
  noteName(name: string): void;
  /** Keeps work that there is no time to ask about, and says where. */
  rescueUnsaved(kind: string, text: string): string | undefined;
}

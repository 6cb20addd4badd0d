import { localDate } from '#engine/util/dates.js';
import { recordsOf } from '../records/records.js';
import type { Storage } from './storage.js';

/** A guest's. It holds nothing and keeps nothing, so no screen of theirs can reach the host's games. */
export const NO_STORAGE: Storage = {
  rooms: { all: () => [], latest: () => undefined, store() {} },
  openGame: () => undefined,
  hasPlayed: () => false,
  latestUnfinished: () => undefined,
  isUnfinished: ({ outcome }) => !outcome,
  boardAfter: () => undefined,
  find: async () => undefined,
  attemptAt: () => undefined,
  hasMet: async () => false,
  gamesOf: async () => [],
  furthestCopyOf: (opened) => opened,
  autosaveFor: () => () => undefined,
  remove: () => undefined,
  records: async () => recordsOf([], localDate(new Date())),
  recentFiles: () => [],
  noteFile() {},
  playerName: () => undefined,
  noteName() {},
  rescueUnsaved: () => undefined,
};

import type { SavedGame } from '#saves/format.js';

/** The ways in which playing a game can differ, whatever its rules. */
export interface Mode {
  /** Whether moves can be taken back until it is won. A fatal move then needs no warning. */
  mayTakeBack: boolean;
  showsWinChance: boolean;
  showsSeed: boolean;
  mayBeHosted: boolean;
  allowsHints: boolean;
  /** What the first hint says, in place of a move. */
  idea?: string;
  /** A game is not worth keeping before its first move or hint, unless it has to be found again. */
  isKeptUnplayed: boolean;
}

export function modeOf({ puzzle, daily, practice, party, contest }: SavedGame): Mode {
  if (puzzle) {
    // Its win chance would give it away, one undo at a time.
    return {
      mayTakeBack: true,
      showsWinChance: false,
      showsSeed: false,
      mayBeHosted: false,
      allowsHints: true,
      idea: puzzle.idea,
      isKeptUnplayed: true,
    };
  }
  if (contest) {
    const isInRoom = party !== undefined;
    return {
      mayTakeBack: false,
      showsWinChance: false,
      showsSeed: false,
      mayBeHosted: isInRoom,
      allowsHints: false,
      isKeptUnplayed:
        isInRoom ||
        contest.totals !== undefined ||
        contest.secondsLeft !== undefined ||
        (contest.challenge !== undefined && daily === undefined),
    };
  }
  const isKeptUnplayed = party !== undefined || (daily !== undefined && !practice);
  return {
    mayTakeBack: false,
    showsWinChance: true,
    showsSeed: true,
    mayBeHosted: true,
    allowsHints: true,
    isKeptUnplayed,
  };
}

import { useState } from 'react';
import type { GameTypes } from '#engine/types.js';
import type { PlayerControls } from '#play/matches/controls.js';
import type { Match } from '#play/matches/match.js';

/** A move that loses on the spot, or else would spoil what `reason` says, and is played only if it is meant. */
export interface UnconfirmedMove<Move> {
  move: Move;
  reason?: string;
  settle(isMeant: boolean): void;
}

interface ConfirmedPlay<Move> {
  unconfirmed?: UnconfirmedMove<Move>;
  /** A fatal move that Sensei has just advised is played without a question. */
  play(move: Move, isAdvised: boolean): void;
}

/** Plays a move through `commit`, but asks first if it looks like a slip. */
export function useMoveConfirmation<T extends GameTypes>(
  match: Match<T>,
  controls: PlayerControls,
  commit: (move: T['move'], after?: number) => void,
): ConfirmedPlay<T['move']> {
  const [held, setHeld] = useState<{ move: T['move']; after: number; reason?: string }>();
  const { moves } = match;
  return {
    unconfirmed: held && {
      ...held,
      settle(isMeant) {
        setHeld(undefined);
        if (isMeant) commit(held.move, held.after);
      },
    },
    play(move, isAdvised) {
      const isFatal = controls.mayMove && !match.mode.mayTakeBack && match.game.forfeits(match.state, move);
      const reason = controls.mayMove && !isFatal ? controls.pencilClash?.(move) : undefined;
      if (reason || (isFatal && !isAdvised)) setHeld({ move, reason, after: moves });
      else commit(move);
    },
  };
}

import { useContext, useEffect } from 'react';
import { driveBots } from '#play/matches/bots.js';
import type { Match } from '#play/matches/match.js';
import { ActiveContext, useServices } from '#ui/services.js';

/** Just long enough for the last move to be taken in. */
const PAUSE_FRAMES = 8;

/** Lets the computer's seats move, for as long as this screen is in front and `mayMove` holds. */
export function useBots(match: Match, mayMove: boolean, frameMs: number = 0): void {
  const { runner } = useServices().launcher;
  const isDriving = useContext(ActiveContext) && mayMove;
  useEffect(
    () => (isDriving ? driveBots(match, runner, () => frameMs * PAUSE_FRAMES) : undefined),
    [isDriving, match, runner, frameMs],
  );
}

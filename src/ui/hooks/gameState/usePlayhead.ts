import { useState } from 'react';
import type { GameTypes } from '#engine/types.js';
import type { Timeline } from '#play/matches/timeline.js';
import type { Settings } from '#saves/settings.js';
import { useServices } from '#ui/services.js';
import { useTimer } from '../useTimer.js';
import { momentAt, settled, type Moment, type Playhead, type TimingOf } from './playhead.js';

const FRAME_MS: Record<Settings['speed'], number | undefined> = {
  slow: 120,
  normal: 72,
  fast: 32,
  instant: undefined,
};

/** The others in a room do not wait for this screen, so it is never left further behind them than this. */
const MAX_MOVES_BEHIND = 2;

interface EventRange {
  /** Where to begin and where to stop, in events. */
  from: number;
  end: number;
  keepsUp: boolean;
}

interface Animation<T extends GameTypes> {
  moment: Moment<T>;
  movesShown: number;
  isAnimating: boolean;
  /** Nothing, at instant speed. */
  frameMs?: number;
  seek(count: number): void;
}

/** Moves through a game's events at the player's speed, and says what to draw. */
export function usePlayhead<T extends GameTypes>(
  timeline: Timeline<T>,
  timingOf: TimingOf<T>,
  { from, end, keepsUp }: EventRange,
): Animation<T> {
  const frameMs = FRAME_MS[useServices().settings.speed];
  const [stored, setHead] = useState<Playhead>({ count: from, frame: 0 });
  const earliest = keepsUp ? (timeline.moveEnds.at(-1 - MAX_MOVES_BEHIND) ?? 0) : 0;
  const start = stored.count < earliest ? { count: earliest, frame: 0 } : stored;
  const head = frameMs === undefined ? { count: end, frame: 0 } : settled(timeline, timingOf, start, end);
  if (head.count !== stored.count) setHead(head);

  const isAnimating = head.count < end;
  useTimer(isAnimating ? frameMs : undefined, (frames) =>
    setHead(({ count, frame }) => ({ count, frame: frame + frames })),
  );
  return {
    moment: isAnimating ? momentAt(timeline, timingOf, head) : { state: timeline.states[end], landed: end },
    movesShown: timeline.movesWithin(head.count),
    isAnimating,
    frameMs,
    seek: (count) => setHead({ count, frame: 0 }),
  };
}

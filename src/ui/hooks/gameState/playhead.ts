import type { GameTypes } from '#engine/types.js';
import type { Timeline } from '#play/matches/timeline.js';

/** How many frames an event gets: `lead` before it takes effect (a lunge, a tumble), and `hold` after. */
export interface EventTiming {
  lead?: number;
  hold?: number;
}

export const FRAMES_PER_HOP = 3;

/** Where a token is, at some frame of its way from one space to another. */
export function hopping(from: number, to: number, frame: number): number {
  return Math.min(to, from + Math.floor(frame / FRAMES_PER_HOP) + 1);
}

export type TimingOf<T extends GameTypes> = (event: T['event'], before: T['state']) => EventTiming;

/** The first `count` events have been shown in full, and the next is at `frame`. */
export interface Playhead {
  count: number;
  frame: number;
}

/** The event on show. */
export interface Motion<T extends GameTypes> {
  event: T['event'];
  before: T['state'];
  /** Whether it has taken effect. `frame` counts from the start of the lead, or else of the hold. */
  hasLanded: boolean;
  frame: number;
}

export interface Moment<T extends GameTypes> {
  state: T['state'];
  /** How many events `state` takes in. */
  landed: number;
  motion?: Motion<T>;
}

/** Moves past every event that has used up its frames, which includes those that have none. */
export function settled<T extends GameTypes>(
  timeline: Timeline<T>,
  timingOf: TimingOf<T>,
  head: Playhead,
  end: number,
): Playhead {
  let { count, frame } = head;
  for (; count < end; count++) {
    const { lead = 0, hold = 0 } = timingOf(timeline.events[count], timeline.states[count]);
    if (frame < lead + hold) return { count, frame };
    frame -= lead + hold;
  }
  return { count, frame: 0 };
}

export function momentAt<T extends GameTypes>(
  timeline: Timeline<T>,
  timingOf: TimingOf<T>,
  { count, frame }: Playhead,
): Moment<T> {
  const event = timeline.events[count];
  const before = timeline.states[count];
  const { lead = 0 } = timingOf(event, before);
  const hasLanded = frame >= lead;
  const landed = hasLanded ? count + 1 : count;
  return {
    state: timeline.states[landed],
    landed,
    motion: { event, before, hasLanded, frame: hasLanded ? frame - lead : frame },
  };
}

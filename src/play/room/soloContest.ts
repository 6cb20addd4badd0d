import { REAL_CLOCK, type Clock } from '../clock.js';
import type { JobRunner } from '../jobs/jobs.js';
import { Launcher } from '../launcher.js';
import { Match } from '../matches/match.js';
import { Chat } from './chat.js';
import { Contest, type ContestHost } from './contest.js';
import type { Person } from './round.js';

/** A contest at one keyboard: against computer rivals, or against whoever sent a code. */
export class SoloContest implements ContestHost {
  readonly contest: Contest;
  readonly player: Person;
  readonly runner: JobRunner;
  readonly chat = new Chat();
  /** Goes up with every change. */
  version = 0;
  private readonly listeners = new Set<() => void>();

  constructor(
    readonly launcher: Launcher,
    { match, given = {} }: { match: Match; given?: object },
    readonly clock: Clock = REAL_CLOCK,
  ) {
    this.runner = launcher.runner;
    this.player = { name: match.save.contest?.name ?? '', isHost: true, code: '', wins: 0, turn: 0 };
    this.contest = new Contest(this, { given }, [this.player], [match]);
  }

  isHere(): boolean {
    return true;
  }

  /** Each board saves itself, and there is nothing else to keep. */
  store(): void {}

  announce(text: string): void {
    this.chat.add({ text });
    this.changed();
  }

  changed(): void {
    this.version++;
    for (const listener of [...this.listeners]) listener();
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };
}

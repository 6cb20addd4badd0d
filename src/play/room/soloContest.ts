import { REAL_CLOCK, type Clock } from '../clock.js';
import type { ContestBoard } from '../contests.js';
import type { JobRunner } from '../jobs/jobs.js';
import type { Launcher } from '../launcher.js';
import { Listeners } from '../listeners.js';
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
  private readonly listeners = new Listeners();
  readonly subscribe = this.listeners.add;

  constructor(
    readonly launcher: Launcher,
    match: ContestBoard,
    readonly clock: Clock = REAL_CLOCK,
  ) {
    this.runner = launcher.runner;
    this.player = { name: match.save.contest?.name ?? '', isHost: true, code: '', wins: 0, queuePosition: 0 };
    this.contest = new Contest(this, [this.player], [match]);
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
    this.listeners.notify();
  }
}

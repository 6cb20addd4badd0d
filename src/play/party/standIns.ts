import type { Member } from '../../saves/format.js';
import type { Settings, SettingsStore } from '../../saves/settings.js';
import type { JobRunner } from '../jobs/jobs.js';
import { adviceOn } from '../matches/finish.js';
import type { Match } from '../matches/match.js';
import { awaitedIn, ownerOf } from './turns.js';

/** How long a computer's move waits, so that the last one can be followed. */
const PAUSE_MS: Record<Settings['speed'], number> = { slow: 3600, normal: 2200, fast: 1000, instant: 0 };

/** In a shared team, a stand-in plays Sensei's move whenever that falls to it. */
async function playStandIn(match: Match, members: Member[], runner: JobRunner): Promise<void> {
  if (match.game.seats) return match.playBot(runner);
  if (match.outcome || !members.some(({ standIn }) => standIn && standIn !== 'removed')) return;
  const { moves } = match;
  const move = (await adviceOn(match, runner))?.choices[0].move;
  const isAPersons = !ownerOf(match, members, move)?.standIn && awaitedIn(match, members).length > 0;
  if (match.moves !== moves || isAPersons) return;
  match.noteHint();
  match.play(move, 0);
}

/** Moves for whoever at a table is no person. The table does this, so that no one screen sets the pace. */
export class StandIns {
  private waiting?: { timer: NodeJS.Timeout; state: unknown };

  constructor(
    private readonly runner: JobRunner,
    private readonly settings: Pick<SettingsStore, 'current'>,
  ) {}

  /** Only a move starts the pause again, or a guest who kept rejoining could hold the game up. */
  follow(match: Match, members: Member[]): void {
    if (this.waiting?.state === match.state) return;
    this.stop();
    const playOn = (): void => {
      this.waiting = undefined;
      void playStandIn(match, members, this.runner);
    };
    this.waiting = { timer: setTimeout(playOn, PAUSE_MS[this.settings.current.speed]), state: match.state };
  }

  stop(): void {
    clearTimeout(this.waiting?.timer);
  }
}

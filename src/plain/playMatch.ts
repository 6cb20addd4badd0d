import { narrators } from '../narration/games/list.js';
import type { JobRunner } from '../play/jobs/jobs.js';
import { driveBots } from '../play/matches/bots.js';
import { onlyChair } from '../play/matches/chair.js';
import type { Sitting } from '../play/matches/intent.js';
import { attend } from './attend.js';
import type { PlainConsole } from './console.js';
import { sayEnding } from './position.js';
import { heading } from './transcript.js';
import type { Venue } from './venue.js';

const PUZZLE_HELP = 'It can be won for certain. You can type undo or restart, and they cost nothing.';

function oneKeyboard(out: PlainConsole, runner: JobRunner, { match, coach }: Sitting): Venue {
  const chair = onlyChair(match);
  const coaching = (): string[] => (coach ? [`Sensei: ${coach(match.moves, 'plain')}`] : []);
  return {
    match,
    chair,
    runner,
    get isClosed() {
      return match.outcome !== undefined;
    },
    listensOutOfTurn: false,
    subscribe: match.subscribe,
    news: () => [],
    introduce: (_match, lines) => [
      heading(match),
      ...lines,
      ...(match.mode.mayTakeBack ? [PUZZLE_HELP] : []),
    ],
    cue: () => ({
      lines: coaching(),
      prompt: chair.mayMove ? narrators[match.save.game].prompt(match.state) : undefined,
    }),
    sayEnding: async (_match, lines) =>
      coach
        ? out.say([...lines, ...coaching()])
        : sayEnding(out, runner, match, lines, ['For every move, run: ninja-tui review']),
    obey: async (typed, answerer) => (await answerer?.(typed)) ?? false,
  };
}

/** Plays a match to its end. Resuming prints the position, and skips the earlier moves. */
export function playMatch(out: PlainConsole, runner: JobRunner, sitting: Sitting): Promise<void> {
  const stopBots = driveBots(sitting.match, runner, () => 0);
  return attend(out, oneKeyboard(out, runner, sitting)).finally(stopBots);
}

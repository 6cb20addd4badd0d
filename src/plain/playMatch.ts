import { narrators } from '../narration/games/list.js';
import type { JobRunner } from '../play/jobs/jobs.js';
import { driveBots } from '../play/matches/bots.js';
import { onlyChair } from '../play/matches/chair.js';
import { canChallenge } from '../play/matches/contests.js';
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
    isBetweenGames: false,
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
      showsPosition: chair.mayMove,
    }),
    async sayEnding(_match, lines) {
      if (coach) return out.say([...lines, ...coaching()]);

      const more = [
        'For every move, run: ninja-tui review',
        ...(canChallenge(match) ? ['To challenge a friend, run: ninja-tui share'] : []),
      ];
      return sayEnding(out, runner, match, lines, more);
    },
    obey: async (typed, answerer) => (await answerer?.(typed)) ?? false,
  };
}

/** Plays a match to its end. Resuming prints the position, and skips the earlier moves. */
export function playMatch(out: PlainConsole, runner: JobRunner, sitting: Sitting): Promise<void> {
  const stopBots = driveBots(sitting.match, runner, () => 0);
  return attend(out, oneKeyboard(out, runner, sitting)).finally(stopBots);
}

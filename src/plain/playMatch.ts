import { narrators } from '#narration/games/list.js';
import { battleToShare } from '#play/contests.js';
import type { GameToPlay } from '#play/intent.js';
import type { JobRunner } from '#play/jobs/jobs.js';
import { driveBots } from '#play/matches/bots.js';
import { localControls } from '#play/matches/controls.js';
import type { PlainConsole } from './console.js';
import { sayEnding } from './position.js';
import { runSession } from './runSession.js';
import type { PlainSession } from './session.js';
import { heading } from './transcript.js';

const PUZZLE_HELP = 'It can be won for certain. You can type undo or restart, and they cost nothing.';

function localSession(out: PlainConsole, runner: JobRunner, { match, coach }: GameToPlay): PlainSession {
  const controls = localControls(match);
  const coaching = (): string[] => (coach ? [`Sensei: ${coach(match.moves, 'plain')}`] : []);
  return {
    match,
    controls,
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
      prompt: controls.mayMove ? narrators[match.save.game].prompt(match.state) : undefined,
      showsPosition: controls.mayMove,
    }),
    async sayEnding(_match, lines) {
      if (coach) return out.say([...lines, ...coaching()]);

      const more = [
        'For every move, run: ninja-tui review',
        ...(battleToShare(match) ? ['To challenge a friend, run: ninja-tui share'] : []),
      ];
      return sayEnding(out, runner, match, lines, more);
    },
    handleLine: async (typed, answerer) => (await answerer?.(typed)) ?? false,
  };
}

/** Plays a match to its end. Resuming prints the position, and skips the earlier moves. */
export function playMatch(out: PlainConsole, runner: JobRunner, toPlay: GameToPlay): Promise<void> {
  const stopBots = driveBots(toPlay.match, runner, () => 0);
  return runSession(out, localSession(out, runner, toPlay)).finally(stopBots);
}

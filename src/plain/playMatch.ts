import { narrators } from '../narration/games/list.js';
import type { JobRunner } from '../play/jobs/jobs.js';
import { onlyChair } from '../play/matches/chair.js';
import { adviceOn } from '../play/matches/finish.js';
import type { Sitting } from '../play/matches/intent.js';
import type { Match } from '../play/matches/match.js';
import { answererFor } from './answers.js';
import type { PlainConsole } from './console.js';
import { dialects } from './games/list.js';
import { firstLines, heading, movesSince } from './transcript.js';

const PUZZLE_HELP = 'It can be won for certain. You can type undo or restart, and they cost nothing.';

/** Says where things stand, and returns the facts for the next prompt to compare with. */
export async function sayPosition(
  out: PlainConsole,
  runner: JobRunner,
  match: Match,
  known: string[],
): Promise<string[]> {
  const { state } = match;
  const dialect = dialects[match.save.game];
  const areShown = out.showsOdds;
  const odds = {
    areShown,
    // A puzzle's win chance would give it away, one undo at a time.
    advice:
      areShown && dialect.quotesAdvice && !match.save.puzzle ? await adviceOn(match, runner) : undefined,
  };
  const facts = out.isBrief ? dialect.facts(state, odds) : [];
  out.say(
    out.isBrief ? facts.filter((fact) => !known.includes(fact)) : ['', ...dialect.situation(state, odds)],
  );
  return facts;
}

/** The review comes before the closing line, so that a script can rely on how a game's output ends. */
export async function sayEnding(
  out: PlainConsole,
  runner: JobRunner,
  match: Match,
  lines: string[],
  more: string[],
): Promise<void> {
  if (match.outcome === 'finished') return out.say(lines);
  const { save, state } = match;
  const review = await runner.run('review', save);
  const summary = [
    ...(dialects[save.game].summary?.(state, review) ?? []),
    ...narrators[save.game].verdict(review),
  ];
  const shared = narrators[save.game].share?.(save, state, review, 'ascii') ?? [];
  out.say([...lines.slice(0, -1), '', ...summary, ...more, '', ...lines.slice(-1)]);
  if (shared.length > 0) out.say(['', ...shared]);
}

/** Plays a match to its end. Resuming prints the position, and skips the earlier moves. */
export async function playMatch(
  out: PlainConsole,
  runner: JobRunner,
  { match, coach }: Sitting,
): Promise<void> {
  const coaching = (): string[] => (coach ? [`Sensei: ${coach(match.moves, 'plain')}`] : []);
  out.say([
    heading(match),
    ...dialects[match.save.game].introduce(match.state),
    ...(match.save.puzzle ? [PUZZLE_HELP] : []),
  ]);
  let lines = firstLines(out, match);
  let facts: string[] = [];
  while (!match.outcome) {
    out.say(lines);
    const seat = match.personToMove;
    const before = match.moves;
    if (seat !== undefined) facts = await sayPosition(out, runner, match, facts);
    out.say(coaching());
    if (seat === undefined) await match.playBot(runner);
    else
      await out.ask(
        narrators[match.save.game].prompt(match.state),
        answererFor(out, runner, match, onlyChair(match)),
      );
    lines = movesSince(out, match, before);
  }
  if (coach) out.say([...lines, ...coaching()]);
  else await sayEnding(out, runner, match, lines, ['For every move, run: ninja-tui review']);
}

import { resultToShare } from '#narration/catalogue.js';
import { narrators } from '#narration/games/list.js';
import type { JobRunner } from '#play/jobs/jobs.js';
import { adviceOnShow } from '#play/matches/advice.js';
import { LOST_CAUSE } from '#play/matches/finish.js';
import type { Match } from '#play/matches/match.js';
import type { PlainConsole } from './console.js';
import { plainViews } from './games/list.js';

const RESIGN_HELP = 'Type resign for the review and another go, or play on.';

/** Says where things stand, and returns the facts for the next prompt to compare with. */
export async function sayPosition(
  out: PlainConsole,
  runner: JobRunner,
  match: Match,
  known: string[],
): Promise<string[]> {
  const { state } = match;
  const view = plainViews[match.save.game];
  const areShown = out.showsOdds;
  const odds = {
    areShown,
    advice: areShown && view.quotesAdvice ? await adviceOnShow(match, runner) : undefined,
  };
  out.say((await view.recap?.(match.save, state, runner)) ?? []);
  const facts = out.isBrief ? view.facts(state, odds) : [];
  out.say(out.isBrief ? facts.filter((fact) => !known.includes(fact)) : ['', ...view.situation(state, odds)]);
  const warnings = odds.advice?.resignation
    ? [match.isHosted ? LOST_CAUSE : `${LOST_CAUSE} ${RESIGN_HELP}`]
    : [];
  out.say(warnings.filter((warning) => !known.includes(warning)));
  return [...facts, ...warnings];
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
    ...(plainViews[save.game].summary?.(state, review) ?? []),
    ...narrators[save.game].verdict(review),
  ];
  const shared = resultToShare(save, review, 'ascii');
  out.say([...lines.slice(0, -1), '', ...summary, ...more, '', ...lines.slice(-1)]);
  if (shared.length > 0) out.say(['', ...shared]);
}

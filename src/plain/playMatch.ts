import type { Advice } from '../engine/advice.js';
import type { Battle } from '../engine/games/battle/model.js';
import { InputError } from '../engine/util/errors.js';
import { reviewSummary } from '../narration/games/battle/review.js';
import { hintSentence, narrators } from '../narration/games/list.js';
import { dailyResult } from '../narration/games/tactics/dailyResult.js';
import { counted } from '../narration/words.js';
import type { JobRunner } from '../play/jobs/runner.js';
import type { Match } from '../play/matches/match.js';
import { quitIfAsked, type PlainConsole } from './console.js';
import { dialects } from './games/list.js';
import { heading, tellMove } from './transcript.js';

async function playMove(out: PlainConsole, runner: JobRunner, match: Match): Promise<void> {
  const { state, game } = match;
  const [narrator, dialect] = [narrators[game.id], dialects[game.id]];
  const advise = (): Promise<Advice | undefined> => runner.run('advise', { game: game.id, state });

  const areShown = out.showsOdds;
  const quoted = areShown && dialect.quotesAdvice ? await advise() : undefined;
  out.say(['', ...dialect.situation(state, { areShown, advice: quoted })]);

  await out.ask(narrator.prompt(state), async (typed) => {
    const answer = typed.toLowerCase();
    quitIfAsked(answer);
    if (answer === 'help') return void out.say([...narrator.rules, dialect.expected(state)]);

    const advice = answer === 'hint' ? await advise() : undefined;
    if (advice) {
      match.noteHint();
      return void out.say([hintSentence(narrator, state, advice)]);
    }

    const move = dialect.parse(state, answer);
    const refusal = move === undefined ? dialect.expected(state) : match.play(move)?.refused;
    if (refusal) throw new InputError(refusal);
    return true;
  });
}

/** The review comes before the closing line, so that a script can rely on how a game's output ends. */
async function finish(out: PlainConsole, runner: JobRunner, match: Match, lines: string[]): Promise<void> {
  if (match.outcome === 'finished') return out.say(lines);
  const review = await runner.run('review', match.save);
  const summary = [...(dialects[match.game.id].summary?.(match.state) ?? []), ...reviewSummary(review)];
  out.say([
    ...lines.slice(0, -1),
    '',
    ...summary,
    'For every move, run: ninja-tui review',
    '',
    ...lines.slice(-1),
  ]);
  if (match.save.daily && review.kind === 'battle') {
    out.say(['', ...dailyResult(match.save, match.state as Battle, review.battle, 'ascii')]);
  }
}

/** Plays a match to its end. Resuming prints the position, and skips the earlier moves. */
export async function playMatch(out: PlainConsole, runner: JobRunner, match: Match): Promise<void> {
  out.say([heading(match), ...dialects[match.game.id].introduce(match.state)]);
  let lines =
    match.moves === 0 ? tellMove(out, match, 0) : [`Carrying on after ${counted(match.moves, 'move')}.`];
  while (!match.outcome) {
    out.say(lines);
    await playMove(out, runner, match);
    lines = tellMove(out, match, match.moves);
  }
  await finish(out, runner, match, lines);
}

import type { Advice } from '../engine/advice.js';
import { InputError } from '../engine/util/errors.js';
import { narrators } from '../narration/games/list.js';
import { hintSentence } from '../narration/narrator.js';
import { counted } from '../narration/words.js';
import type { JobRunner } from '../play/jobs/jobs.js';
import type { Match } from '../play/matches/match.js';
import { quitIfAsked, type PlainConsole } from './console.js';
import { dialects } from './games/list.js';
import { heading, tellMove } from './transcript.js';

async function playMove(out: PlainConsole, runner: JobRunner, match: Match, seat: number): Promise<void> {
  const { state } = match;
  const { game } = match.save;
  const [narrator, dialect] = [narrators[game], dialects[game]];
  const advise = (): Promise<Advice | undefined> => runner.run('advise', { game, state });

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
    const refusal = move === undefined ? dialect.expected(state) : match.play(move, seat)?.refused;
    if (refusal) throw new InputError(refusal);
    return true;
  });
}

/** The review comes before the closing line, so that a script can rely on how a game's output ends. */
async function finish(out: PlainConsole, runner: JobRunner, match: Match, lines: string[]): Promise<void> {
  if (match.outcome === 'finished') return out.say(lines);
  const { save, state } = match;
  const review = await runner.run('review', save);
  const summary = [...(dialects[save.game].summary?.(state) ?? []), ...narrators[save.game].verdict(review)];
  const shared = narrators[save.game].share?.(save, state, review, 'ascii') ?? [];
  out.say([
    ...lines.slice(0, -1),
    '',
    ...summary,
    'For every move, run: ninja-tui review',
    '',
    ...lines.slice(-1),
  ]);
  if (shared.length > 0) out.say(['', ...shared]);
}

/** Plays a match to its end. Resuming prints the position, and skips the earlier moves. */
export async function playMatch(out: PlainConsole, runner: JobRunner, match: Match): Promise<void> {
  out.say([heading(match), ...dialects[match.save.game].introduce(match.state)]);
  let lines =
    match.moves === 0 ? tellMove(out, match, 0) : [`Carrying on after ${counted(match.moves, 'move')}.`];
  while (!match.outcome) {
    out.say(lines);
    const seat = match.personToMove;
    await (seat === undefined ? match.playBot() : playMove(out, runner, match, seat));
    lines = tellMove(out, match, match.moves);
  }
  await finish(out, runner, match, lines);
}

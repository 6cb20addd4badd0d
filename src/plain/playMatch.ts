import { InputError } from '../engine/util/errors.js';
import { range } from '../engine/util/lists.js';
import { narrators } from '../narration/games/list.js';
import { hintSentence, ideaSentence } from '../narration/narrator.js';
import { counted } from '../narration/words.js';
import type { JobRunner } from '../play/jobs/jobs.js';
import { adviceOn, finishIfCertain, NOT_CERTAIN } from '../play/matches/finish.js';
import type { Sitting } from '../play/matches/intent.js';
import type { Match } from '../play/matches/match.js';
import { asCommand, quitIfAsked, type PlainConsole } from './console.js';
import { QUESTIONS } from './dialect.js';
import { dialects } from './games/list.js';
import { heading, tellMove } from './transcript.js';

const QUESTIONS_HELP = `You can also ask ${QUESTIONS.join(', ')} or last. Asking costs nothing.`;

const PUZZLE_HELP = 'It can be won for certain. You can type undo or restart, and they cost nothing.';

/** The reply, if the answer was a question about the game. */
async function replyTo(
  answer: string,
  out: PlainConsole,
  runner: JobRunner,
  match: Match,
): Promise<string[] | undefined> {
  const { questions, takesAnyLine, expected } = dialects[match.save.game];
  const canAsk = out.isBrief || !takesAnyLine;
  if (answer === 'help')
    return [...narrators[match.save.game].rules, expected(match.state), ...(canAsk ? [QUESTIONS_HELP] : [])];
  if (!canAsk) return undefined;
  if (answer === 'last')
    return match.moves === 0 ? ['No move has been made yet.'] : tellMove(out, match, match.moves);

  const [word, ...subject] = answer.split(' ');
  const question = QUESTIONS.find((known) => known === word);
  if (!question) return undefined;
  const wantsChance = question === 'odds' ? subject.length === 0 : question === 'status' && out.showsOdds;
  const advice = wantsChance && !match.save.puzzle ? await adviceOn(match, runner) : undefined;
  return questions[question](match.state, { subject: subject.join(' '), chance: advice?.chance });
}

/** Says where things stand, and returns the facts for the next prompt to compare with. */
async function sayPosition(
  out: PlainConsole,
  runner: JobRunner,
  match: Match,
  known: string[],
): Promise<string[]> {
  const dialect = dialects[match.save.game];
  const areShown = out.showsOdds;
  const odds = {
    areShown,
    // A puzzle's win chance would give it away, one undo at a time.
    advice:
      areShown && dialect.quotesAdvice && !match.save.puzzle ? await adviceOn(match, runner) : undefined,
  };
  const facts = out.isBrief ? dialect.facts(match.state, odds) : [];
  out.say(
    out.isBrief
      ? facts.filter((fact) => !known.includes(fact))
      : ['', ...dialect.situation(match.state, odds)],
  );
  return facts;
}

async function playMove(out: PlainConsole, runner: JobRunner, match: Match, seat: number): Promise<void> {
  const { state } = match;
  const [narrator, dialect] = [narrators[match.save.game], dialects[match.save.game]];
  const aside = dialect.asides?.(state);
  await out.ask(narrator.prompt(state), async (typed) => {
    const answer = asCommand(typed);
    quitIfAsked(answer);
    const reply = aside?.(answer) ?? (await replyTo(answer, out, runner, match));
    if (reply) return void out.say(reply);
    if (answer === 'finish' && dialect.finishes) {
      if (await finishIfCertain(match, runner, dialect.finishes)) return true;
      throw new InputError(NOT_CERTAIN);
    }

    if (match.save.puzzle && (answer === 'undo' || answer === 'restart')) {
      if (!match.takeBack(answer === 'undo' ? match.moves - 1 : 0))
        throw new InputError('No move has been made yet.');
      out.say([answer === 'undo' ? 'The last move is taken back.' : 'The puzzle starts again.']);
      return true;
    }
    if (answer === 'hint' && match.nextHintIsIdea) {
      match.noteHint();
      return void out.say([`The idea: ${ideaSentence(match.save)}`]);
    }
    const advice = answer === 'hint' && match.game.advise && (await adviceOn(match, runner));
    if (advice) {
      match.noteHint();
      return void out.say([hintSentence('plain', narrator, state, advice)]);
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
  const summary = [
    ...(dialects[save.game].summary?.(state, review) ?? []),
    ...narrators[save.game].verdict(review),
  ];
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
  let lines =
    match.moves === 0 ? tellMove(out, match, 0) : [`Carrying on after ${counted(match.moves, 'move')}.`];
  let facts: string[] = [];
  while (!match.outcome) {
    out.say(lines);
    const [seat, before] = [match.personToMove, match.moves];
    if (seat !== undefined) facts = await sayPosition(out, runner, match, facts);
    out.say(coaching());
    await (seat === undefined ? match.playBot(runner) : playMove(out, runner, match, seat));
    lines = range(match.moves - before).flatMap((later) => tellMove(out, match, before + later + 1));
  }
  if (coach) out.say([...lines, ...coaching()]);
  else await finish(out, runner, match, lines);
}

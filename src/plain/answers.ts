import { InputError } from '#engine/util/errors.js';
import { narrators } from '#narration/games/list.js';
import { hintSentence, ideaSentence } from '#narration/narrator.js';
import type { JobRunner } from '#play/jobs/jobs.js';
import { adviceOn, adviceOnShow } from '#play/matches/advice.js';
import type { PlayerControls } from '#play/matches/controls.js';
import { finishIfCertain, resignIfLost } from '#play/matches/finish.js';
import { NOT_YOUR_TURN, type Match } from '#play/matches/match.js';
import { asCommand, quitIfAsked, type PlainConsole } from './console.js';
import { plainViews } from './games/list.js';
import { tellMove } from './transcript.js';
import { QUESTIONS, type SharedPencil } from './view.js';

const QUESTIONS_HELP = `You can also ask ${QUESTIONS.join(', ')} or last. Asking costs nothing.`;

/** The reply, if the answer was a question about the game. */
async function replyTo(
  answer: string,
  out: PlainConsole,
  runner: JobRunner,
  match: Match,
): Promise<string[] | undefined> {
  const { questions, parse, expected } = plainViews[match.save.game];
  // In Lantern Trail any line rolls the die, so there "status" is a roll too, unless `--brief` is on.
  const canAsk = out.isBrief || QUESTIONS.every((word) => parse(match.state, word) === undefined);
  if (answer === 'help')
    return [...narrators[match.save.game].rules, expected(match.state), ...(canAsk ? [QUESTIONS_HELP] : [])];
  if (!canAsk) return undefined;
  if (answer === 'last')
    return match.moves === 0 ? ['No move has been made yet.'] : tellMove(out, match, match.moves);

  const [word, ...subject] = answer.split(' ');
  const question = QUESTIONS.find((known) => known === word);
  if (!question) return undefined;
  const wantsChance = question === 'odds' ? subject.length === 0 : question === 'status' && out.showsOdds;
  const advice = wantsChance ? await adviceOnShow(match, runner) : undefined;
  return questions[question](match.state, {
    subject: subject.join(' '),
    chance: advice?.chance,
    par: advice?.baseline?.par,
  });
}

async function hintFor(match: Match, controls: PlayerControls, runner: JobRunner): Promise<string> {
  const { nextIdea, state, save } = match;
  const refusal = controls.takeHint();
  if (refusal) throw new InputError(refusal.refused);
  const advice = nextIdea ? undefined : await adviceOn({ save, state }, runner);
  return advice
    ? hintSentence('plain', narrators[save.game], state, advice)
    : `The idea: ${ideaSentence(nextIdea ?? '')}`;
}

/** Carries out what was typed, and gives `true` if that has changed the position. It may throw an `InputError`. */
export type Answerer = (typed: string) => Promise<true | undefined>;

/** For the position that the match is in now. */
export function answererFor(
  out: PlainConsole,
  runner: JobRunner,
  match: Match,
  controls: PlayerControls,
  pencil?: SharedPencil,
): Answerer {
  const { state, moves } = match;
  const view = plainViews[match.save.game];
  const extraCommand = view.extraCommands?.(state, pencil);

  return async (typed) => {
    const answer = asCommand(typed);
    quitIfAsked(answer);
    const reply = extraCommand?.(answer) ?? (await replyTo(answer, out, runner, match));
    if (reply) return void out.say(reply);
    if (!controls.mayMove) throw new InputError(NOT_YOUR_TURN);

    if (answer === 'hint' && match.game.advise) return void out.say([await hintFor(match, controls, runner)]);
    if (answer === 'finish' && view.finishes) {
      const refusal = await finishIfCertain(match, controls, runner, view.finishes);
      if (refusal) throw new InputError(refusal.refused);
      return true;
    }
    if (answer === 'resign' && !match.isHosted && (await resignIfLost(match, runner))) return true;
    if (match.mode.mayTakeBack && (answer === 'undo' || answer === 'restart')) {
      if (!match.takeBack(answer === 'undo' ? moves - 1 : 0))
        throw new InputError('No move has been made yet.');
      out.say([answer === 'undo' ? 'The last move is taken back.' : 'The puzzle starts again.']);
      return true;
    }
    const move = view.parse(state, answer);
    const refusal = move === undefined ? view.expected(state) : controls.play(move, moves, match)?.refused;
    if (refusal) throw new InputError(refusal);
    return true;
  };
}

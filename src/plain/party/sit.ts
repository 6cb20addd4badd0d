import { InputError } from '../../engine/util/errors.js';
import { narrators } from '../../narration/games/list.js';
import { headcount, invitation, NAME_PROMPT, rejoinLine } from '../../narration/party.js';
import type { Party } from '../../play/party/party.js';
import type { Visitor } from '../../play/party/visitor.js';
import type { Answerer } from '../answers.js';
import { asCommand, InputEnded, parseYesOrNo, Quit, quitIfAsked, type PlainConsole } from '../console.js';
import { obeyTableCommand, tableHelp } from './commands.js';
import { Reporter } from './reporter.js';

function changeAfter(party: Party, version: number): Promise<void> {
  return new Promise((resolve) => {
    if (party.version !== version) return resolve();
    const stop = party.subscribe(() => {
      stop();
      resolve();
    });
  });
}

async function welcome(out: PlainConsole, visitor: Visitor): Promise<void> {
  const { party } = visitor;
  out.say(visitor.isHost ? invitation(party) : [`This is a table of ${narrators[party.game].title}.`]);
  if (visitor.needsName) {
    await out.ask(NAME_PROMPT, (name) => {
      quitIfAsked(name);
      visitor.takeSeat(name);
      return true;
    });
  }
  const { member, apology, isHost } = visitor;
  out.say([
    ...(member && !isHost ? [rejoinLine(party, member)] : []),
    ...(apology ? [apology] : []),
    ...tableHelp(visitor),
    ...(party.isGathering ? [`Waiting for the game to start, with ${headcount(party).join(' and ')}.`] : []),
  ]);
}

/** Says whether the position has changed. */
async function obey(
  out: PlainConsole,
  visitor: Visitor,
  typed: string,
  answerer?: Answerer,
): Promise<boolean> {
  const { party } = visitor;
  const answer = asCommand(typed);
  quitIfAsked(answer);
  if (obeyTableCommand(out, visitor, typed)) return false;
  if (party.match?.outcome && visitor.isHost) {
    if (!parseYesOrNo(answer)) throw new Quit();
    party.again();
    return true;
  }
  const isPlaying = answerer !== undefined && !party.match?.outcome;
  const hasMoved = isPlaying && (await answerer(typed));
  if (!isPlaying || answer === 'help') out.say(tableHelp(visitor));
  return hasMoved ?? false;
}

/** Plain mode at a hosted table, where news may come at any moment and a line may be typed out of turn. */
export async function sitAtTable(out: PlainConsole, visitor: Visitor): Promise<void> {
  const { party } = visitor;
  await welcome(out, visitor);
  const reporter = new Reporter(out, visitor);
  let next: Promise<{ typed?: string; answerer?: Answerer }> | undefined;
  let hasInputEnded = false;

  while (!visitor.farewell) {
    const { version } = party;
    await reporter.report();
    // Someone who only watches needs no input.
    if (hasInputEnded && reporter.prompt) throw party.match?.outcome ? new Quit() : new InputEnded();
    if (!hasInputEnded) next ??= out.readLine().then((typed) => ({ typed, answerer: reporter.answerer }));
    const line = await Promise.race([changeAfter(party, version), ...(next ? [next] : [])]);
    if (!line) continue;

    next = undefined;
    hasInputEnded = line.typed === undefined;
    try {
      if (line.typed === undefined || (await obey(out, visitor, line.typed, line.answerer))) continue;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      out.say([error.message]);
    }
    if (reporter.prompt) out.say([reporter.prompt]);
  }
  await reporter.report();
}

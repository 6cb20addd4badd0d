import { isDeepStrictEqual } from 'node:util';
import type { Match } from '#play/matches/match.js';
import { answererFor, type Answerer } from './answers.js';
import type { PlainConsole } from './console.js';
import { plainViews } from './games/list.js';
import { sayPosition } from './position.js';
import type { Cue, PlainSession } from './session.js';
import { firstLines, movesSince } from './transcript.js';

/** Tells one player what has happened since they last heard, and what they are asked. */
export class Reporter {
  /** The question that is open to them. */
  prompt?: string;
  /** For the position last told, so that an answer to one that has passed is refused. */
  answerer?: Answerer;

  private told?: { match: Match; moves: number; state: unknown };
  private facts: string[] = [];
  private cue?: Cue;

  constructor(
    private readonly out: PlainConsole,
    private readonly session: PlainSession,
  ) {}

  async report(): Promise<void> {
    const { out, session, told } = this;
    const { match } = session;
    out.say(session.news());
    // A game's end is told even if the next has begun.
    if (told && told.match.state !== told.state)
      await this.tell(told.match, movesSince(out, told.match, told.moves));
    if (told && this.isTold()) out.say(session.results?.() ?? []);
    if (match !== told?.match) await this.turnTo(match);
    if (this.isTold()) out.say(session.results?.() ?? []);
    if (!session.isClosed) await this.ask(match);
  }

  private isTold(): boolean {
    return this.told?.match.state === this.told?.state;
  }

  private async turnTo(match?: Match): Promise<void> {
    this.told = undefined;
    this.cue = undefined;
    this.facts = [];
    this.prompt = undefined;
    this.answerer = undefined;
    if (!match) return;
    this.out.say(this.session.introduce(match, plainViews[match.save.game].introduce(match.state)));
    await this.tell(match, firstLines(this.out, match));
  }

  private async tell(match: Match, lines: string[]): Promise<void> {
    const { out, session } = this;
    this.told = { match, moves: match.moves, state: match.state };
    this.cue = undefined;
    this.prompt = undefined;
    this.answerer = answererFor(out, session.runner, match, session.controls, session.pencil);
    if (match.outcome) await session.sayEnding(match, lines);
    else out.say(lines);
  }

  private async ask(match?: Match): Promise<void> {
    const { out, session } = this;
    const isPassed = (): boolean => !this.isTold() || session.match !== match;
    const cue = session.cue();
    if (isPassed() || isDeepStrictEqual(cue, this.cue)) return;
    this.cue = cue;
    if (match && cue.showsPosition) this.facts = await sayPosition(out, session.runner, match, this.facts);
    if (isPassed()) return;
    this.prompt = cue.prompt;
    out.say(cue.prompt ? [...(session.progress?.() ?? []), ...cue.lines, cue.prompt] : cue.lines);
  }
}

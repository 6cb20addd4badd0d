import { TEAM_SIZE } from '../../engine/games/battle/model.js';
import { range } from '../../engine/util/lists.js';
import { gameTitle } from '../../narration/catalogue.js';
import { narrators } from '../../narration/games/list.js';
import { PLAY_AGAIN_PROMPT } from '../../narration/narrator.js';
import { AWAITING_HOST, remarkLine, waitingFor } from '../../narration/party.js';
import { listed } from '../../narration/words.js';
import type { Match } from '../../play/matches/match.js';
import type { Party } from '../../play/party/party.js';
import { sharersOf } from '../../play/party/turns.js';
import type { Visitor } from '../../play/party/visitor.js';
import { answererFor, type Answerer } from '../answers.js';
import type { PlainConsole } from '../console.js';
import { dialects } from '../games/list.js';
import { sayEnding, sayPosition } from '../playMatch.js';
import { firstLines, movesSince } from '../transcript.js';

/** Which of a shared team's ninjas are whose. */
function shareLines({ game }: Match, { members }: Party): string[] {
  const sharers = sharersOf(members);
  if (game.seats || sharers.length < 2) return [];
  const idsOf = (place: number): string[] =>
    range(TEAM_SIZE).flatMap((index) => (index % sharers.length === place ? `${index + 1}` : []));
  return sharers.map(({ name }, place) => `${name} sends ninja ${listed(idsOf(place))}.`);
}

/** Tells one visitor what has happened at the table since they last heard, and what they are asked. */
export class Reporter {
  /** The question that is open to this visitor. */
  prompt?: string;
  /** For the position last told, so that an answer to one that has passed is refused. */
  answerer?: Answerer;

  private match?: Match;
  private moves = 0;
  private heard: number;
  private facts: string[] = [];
  private waiting?: string;

  constructor(
    private readonly out: PlainConsole,
    private readonly visitor: Visitor,
  ) {
    this.heard = visitor.party.chat.at(-1)?.id ?? 0;
  }

  async report(): Promise<void> {
    const { out, visitor } = this;
    const { match, chat, runner } = visitor.party;
    out.say(chat.filter(({ id }) => id > this.heard).map(remarkLine));
    this.heard = chat.at(-1)?.id ?? 0;

    // A game's end is told even if the next has begun.
    if (this.match && this.match.moves > this.moves)
      await this.tell(this.match, movesSince(out, this.match, this.moves));
    if (match !== this.match) {
      this.match = match;
      this.facts = [];
      this.prompt = undefined;
      this.answerer = undefined;
      if (!match) return;
      out.say([
        `${gameTitle(match.save)}.`,
        ...dialects[match.save.game].introduce(match.state),
        ...shareLines(match, visitor.party),
      ]);
      await this.tell(match, firstLines(out, match));
    }
    if (!match || match.moves !== this.moves || visitor.farewell) return;

    const waiting = match.outcome ? AWAITING_HOST : visitor.mayMove ? '' : waitingFor(visitor.party);
    if (waiting === this.waiting) return;
    this.waiting = waiting;
    if (visitor.mayMove) this.facts = await sayPosition(out, runner, match, this.facts);
    if (match.moves !== this.moves) return;
    this.prompt = visitor.mayMove
      ? narrators[match.save.game].prompt(match.state)
      : match.outcome && visitor.isHost
        ? PLAY_AGAIN_PROMPT
        : undefined;
    out.say(this.prompt ? [this.prompt] : waiting ? [match.outcome ? waiting : `${waiting}.`] : []);
  }

  private async tell(match: Match, lines: string[]): Promise<void> {
    const { out, visitor } = this;
    this.moves = match.moves;
    this.waiting = undefined;
    this.prompt = undefined;
    this.answerer = answererFor(out, visitor.party.runner, match, visitor, (pencil) =>
      visitor.show({ pencil }),
    );
    if (match.outcome) await sayEnding(out, visitor.party.runner, match, lines, []);
    else out.say(lines);
  }
}

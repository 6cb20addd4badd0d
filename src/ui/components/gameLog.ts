import { sentencesFor, tellEvent, type Narrator, type Sentence } from '#narration/narrator.js';
import type { Timeline } from '#play/matches/timeline.js';
import { wrapped } from '../text/paragraph.js';
import { GAP, tint, toneOfMood, type Row } from '../text/row.js';
import { playerTone } from '../theme/players.js';

/** From this width, any plain blow fits with its round and its figures. */
const ROOMY = 37;

function rowsOf(sentence: Sentence, width: number, arrow: string): Row[] {
  const { mood, figures, player, isStrong } = sentence;
  const text = (width < ROOMY && sentence.brief) || sentence.text;
  const look = { tone: player === undefined ? toneOfMood(mood) : playerTone(player), bold: isStrong };
  // A line of air sets each player's turn apart.
  if (!figures) return [...(player === undefined ? [] : ['']), ...wrapped(text, width, look)];
  const aligned = ` ${figures.map((figure, index) => (index > 0 ? figure.padStart(2) : figure)).join(` ${arrow} `)}`;
  const aside = text.length + aligned.length <= width ? aligned : ` ${figures.join(arrow)}`;
  const lines = wrapped(text, Math.max(8, width - aside.length), look);
  return lines.with(-1, [lines[lines.length - 1], GAP, tint(figures.length > 1 ? 'text' : 'dim', aside)]);
}

/** A game's sentences as rows. Each event is told and wrapped once, so a long log slows no key. */
export class GameLog {
  private width = 0;
  private rows: Row[] = [];
  /** `ends[k]` is how many rows the first k events fill. */
  private ends = [0];

  constructor(
    private readonly timeline: Timeline,
    private readonly narrator: Narrator,
    private readonly arrow: string,
  ) {}

  /** How many rows the first `landed` events fill at this width. */
  measure(landed: number, width: number): number {
    if (width !== this.width) {
      this.width = width;
      this.rows = [];
      this.ends = [0];
    }

    for (let index = this.ends.length - 1; index < landed; index++) {
      const sentences = sentencesFor('screen', tellEvent(this.narrator, this.timeline, index));
      this.ends.push(this.rows.push(...sentences.flatMap((sentence) => rowsOf(sentence, width, this.arrow))));
    }
    return this.ends[landed];
  }

  /** Rows at the width last measured. */
  slice(start: number, end: number): Row[] {
    return this.rows.slice(start, end);
  }
}

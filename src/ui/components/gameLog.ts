import { sentencesFor, tellEvent, type Narrator, type Sentence } from '#narration/narrator.js';
import type { Timeline } from '#play/matches/timeline.js';
import { displayWidth } from '#terminal/width.js';
import { linesOf } from '../text/fitting.js';
import type { Tone } from '../theme/palettes.js';
import { playerTone } from '../theme/players.js';
import { toneOfMood } from '../theme/tones.js';

/** From this width, any plain blow fits with its round and its figures. */
const ROOMY = 37;

export interface LogRow {
  text: string;
  tone: Tone;
  bold?: boolean;
  /** For the right edge: one figure, or a before and an after. */
  figures?: string[];
  /** Whether it is the rest of a sentence that began on the row before. */
  isContinued?: boolean;
}

function rowsOf(sentence: Sentence, width: number, isSummary: boolean): LogRow[] {
  const { mood, figures, player, isStrong } = sentence;
  const room = width - (figures ? ` ${figures.join(' > ')}`.length : 0);
  const isCramped = isSummary ? displayWidth(sentence.text) > room : width < ROOMY;
  const text = (isCramped && sentence.brief) || sentence.text;
  const look = { tone: player === undefined ? toneOfMood(mood) : playerTone(player), bold: isStrong };
  const rows = linesOf(text, Math.max(8, room)).map((line, index): LogRow => ({
    ...look,
    text: line,
    isContinued: index > 0,
  }));
  if (figures) return rows.with(-1, { ...rows[rows.length - 1], figures });
  // A line of air sets each player's turn apart.
  return player === undefined ? rows : [{ ...look, text: '' }, ...rows];
}

/** A game's sentences as rows. Each event is told and wrapped once, so a long log slows no key. */
export class GameLog {
  private shape = '';
  private rows: LogRow[] = [];
  /** `ends[k]` is how many rows the first k events fill. */
  private ends = [0];

  constructor(
    private readonly timeline: Timeline,
    private readonly narrator: Narrator,
  ) {}

  /** How many rows the first `landed` events fill at this width. A summary has one row for each turn. */
  measure(landed: number, width: number, isSummary: boolean = false): number {
    const shape = `${width} ${isSummary}`;
    if (shape !== this.shape) {
      this.shape = shape;
      this.rows = [];
      this.ends = [0];
    }

    for (let index = this.ends.length - 1; index < landed; index++) {
      const told = sentencesFor('screen', tellEvent(this.narrator, this.timeline, index));
      const sentences = isSummary ? told.flatMap(({ summary }) => summary ?? []) : told;
      this.ends.push(this.rows.push(...sentences.flatMap((sentence) => rowsOf(sentence, width, isSummary))));
    }
    return this.ends[landed];
  }

  /** Rows as they were last measured. */
  slice(start: number, end: number): LogRow[] {
    return this.rows.slice(start, end);
  }
}

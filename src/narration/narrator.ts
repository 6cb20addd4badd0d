import type { Advice } from '../engine/advice.js';
import type { GameTypes } from '../engine/game.js';

export type Mood = 'good' | 'bad' | 'notable' | 'quiet';

export type Picture = { die: number } | { face: 'smile' | 'frown' };

export interface Sentence {
  text: string;
  /** For a narrow log. */
  brief?: string;
  mood?: Mood;
  /** Scores and rounds are the only things that the two front ends word differently. */
  only?: 'plain' | 'screen';
  /** Set at the right edge of the log: one figure, or a before and an after. */
  figures?: string[];
}

export type Line = Sentence | { picture: Picture };

/** A game's words. Both front ends take their sentences from here. */
export interface Narrator<T extends GameTypes = GameTypes> {
  readonly title: string;
  readonly tagline: string;
  readonly duration: string;
  /** Short paragraphs, few enough for one help screen. */
  readonly rules: string[];
  tell(event: T['event'], before: T['state'], after: T['state']): Line[];
  /** The question that the next move answers. */
  prompt(state: T['state']): string;
  /** A move as a player would type it. */
  answer(move: T['move']): string;
  /** One sentence of why Sensei's first choice is first. */
  reason?(state: T['state'], advice: Advice<T['move']>): string;
}

export function sentencesFor(frontEnd: 'plain' | 'screen', lines: Line[]): Sentence[] {
  return lines.filter((line): line is Sentence => 'text' in line && (line.only ?? frontEnd) === frontEnd);
}

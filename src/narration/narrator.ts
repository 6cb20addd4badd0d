import type { Advice } from '#engine/advice.js';
import type { Belt } from '#engine/belts.js';
import type { Outcome } from '#engine/game.js';
import { THE_CLOCK } from '#engine/players.js';
import type { GameTypes, Turn } from '#engine/types.js';
import type { FrontEnd, GameToPlay } from '#play/intent.js';
import type { NewGamePlan } from '#play/matches/plan.js';
import type { Timeline } from '#play/matches/timeline.js';
import type { SavedGame } from '#saves/format.js';

export type Mood = 'good' | 'bad' | 'notable' | 'quiet';

export type Picture = { die: number } | { face: 'smile' | 'frown' };

export interface Sentence {
  text: string;
  /** What follows a name, where it matters who of several has acted: "ends the day." */
  deed?: string;
  /** For a narrow log. */
  brief?: string;
  /** Its whole turn in one line, for a log of only a few. */
  summary?: Sentence;
  mood?: Mood;
  isStrong?: boolean;
  /** The seat in whose colour it is shown. */
  player?: number;
  /** Scores and rounds are the only things that the two front ends word differently. */
  only?: FrontEnd;
  /** Left out by `--brief`. */
  isDetail?: boolean;
  /** Set at the right edge of the log: one figure, or a before and an after. */
  figures?: string[];
}

export type ShownLine = Sentence | { picture: Picture };

/** Said only after a name, so never to someone who plays alone. */
interface Deed {
  deed: string;
  only?: FrontEnd;
}

export type Line = ShownLine | Deed;

export const MENU_GROUPS = ['Start here', 'Go deeper', 'Together', 'Yours'] as const;
export type MenuGroup = (typeof MENU_GROUPS)[number];

/** How a menu lists something to play. */
export interface MenuListing {
  readonly title: string;
  readonly tagline: string;
  readonly duration?: string;
}

/** An ordinary game with Sensei talking it through. It is never saved, so it leaves the records alone. */
export interface Lesson<T extends GameTypes = GameTypes> extends MenuListing {
  seed: string;
  setup: T['setup'];
  /** `hintedAt` holds how many moves had been played each time that Sensei was asked. */
  coach(turns: Turn<T>[], positions: T['state'][], hintedAt: Set<number>, frontEnd: FrontEnd): string;
}

export interface Sequel extends Pick<NewGamePlan, 'game' | 'given'> {
  title: string;
}

/** A game's words. Both front ends take their sentences from here. */
export interface Narrator<T extends GameTypes = GameTypes> extends MenuListing {
  readonly id: T['id'];
  /** Where the title menu lists it. */
  readonly group: MenuGroup;
  /** A line on what each belt adds, for a game that has belts. */
  readonly belts?: Record<Belt, string>;
  readonly lessons?: Lesson<T>[];
  /** Its options where nobody is asked for them, as at a hosted table. */
  defaultOptions?(belt?: Belt): Partial<T['options']>;
  /** Short paragraphs, few enough for one help screen. */
  readonly rules: string[];
  tell(event: T['event'], before: T['state'], after: T['state']): Line[];
  /** The question that the next move answers. */
  prompt(state: T['state']): string;
  /** A move as a player would type it. */
  answer(move: T['move']): string;

  /** A move as the board would name it, if that is not as it is typed. */
  describe?(state: T['state'], move: T['move']): string | undefined;
  /** A sentence or two of why Sensei's first choice is first. */
  reason?(state: T['state'], advice: Advice<T['move']>): string;
  /** What is asked before a move that `forfeits`, if it does not simply lose. */
  warning?(state: T['state'], move: T['move']): string | undefined;
  /** The few sentences of a review that follow a game. */
  verdict(review: T['review']): string[];
  /** What a player might go on to, besides another of the same. */
  sequel?(setup: T['setup'], outcome: Outcome): Sequel | undefined;
  /** The flags that deal this game again, the seed aside. Nothing, if no flags can. */
  flags(save: SavedGame<T>): string[] | undefined;
}

/** The words of the game that deals the daily. */
export interface DailyNarrator<T extends GameTypes = GameTypes> {
  /** A finished daily's result, to paste to friends. */
  result(save: SavedGame<T>, review: T['review'], style: 'emoji' | 'ascii'): string[];
}

export const TOO_LARGE = 'The win chance is not available: this map is too large to solve exactly.';
const PLAY_AGAIN = 'Play again?';

export function ideaSentence(idea: string): string {
  return `${idea} Ask again for the move.`;
}

/** The question that ends a game. */
export function againQuestion({ match, lesson, isLastLesson }: GameToPlay): string {
  if (isLastLesson && match.outcome === 'won') return 'On to the puzzles?';
  const kind = lesson ? 'lesson' : match.save.puzzle && 'puzzle';
  if (!kind) return PLAY_AGAIN;
  return `${match.outcome === 'won' ? `Next ${kind}` : 'Try again'}?`;
}

export function hintSentence(frontEnd: FrontEnd, narrator: Narrator, state: unknown, advice: Advice): string {
  const { move } = advice.choices[0];
  const suggestion = (frontEnd === 'screen' && narrator.describe?.(state, move)) || narrator.answer(move);
  return `Sensei suggests: ${suggestion}. ${narrator.reason?.(state, advice)}`;
}

export function sentencesFor(frontEnd: FrontEnd, lines: Line[]): Sentence[] {
  return lines.filter((line): line is Sentence => 'text' in line && (line.only ?? frontEnd) === frontEnd);
}

/** One event of a timeline. Where it says who acted, the name takes the place of "You", or else follows that line. */
export function tellEvent(
  narrator: Narrator,
  { events, states, actors }: Timeline,
  index: number,
  keepsFixedLines: boolean = false,
): ShownLine[] {
  const actor = actors[index];
  return narrator.tell(events[index], states[index], states[index + 1]).flatMap((line): ShownLine[] => {
    if (!('deed' in line)) return [line];
    const unnamed = 'text' in line ? [line] : [];
    if (!actor) return unnamed;
    if (actor === THE_CLOCK) return [{ text: 'Time has run out, so the day ends.' }];
    return [...(keepsFixedLines ? unnamed : []), { ...line, text: `${actor} ${line.deed}` }];
  });
}

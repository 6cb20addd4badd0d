import wrapText from '#terminal/ink/wrapText.js';
import { displayWidth } from '#terminal/width.js';

// For choosing among wordings before Ink lays them out.

export const NO_BREAK_SPACE = '\u00a0';

/** A section's name, such as "1 2", must not be split between two lines. */
export function keepingSectionsWhole(text: string): string {
  return text.replace(/(?<=\b\d) (?=\d\b)/g, NO_BREAK_SPACE);
}

/** A paragraph's lines, as Ink would break them. */
export function linesOf(text: string, width: number): string[] {
  if (displayWidth(text) <= width && !text.includes('\n')) return [text];
  const wrapped = wrapText(keepingSectionsWhole(text), Math.max(1, width), 'wrap');
  return wrapped.split('\n').map((line) => line.trim().replaceAll(NO_BREAK_SPACE, ' '));
}

/** The first of several ways to say a thing that fits, or else the last. */
export function fullest(width: number, ...wordings: string[]): string {
  return wordings.find((wording) => displayWidth(wording) <= width) ?? wordings[wordings.length - 1];
}

/** A name that is too long loses whole words first. */
export function shortName(name: string, width: number): string {
  const words = name.split(' ');
  return fullest(width, ...words.map((_, dropped) => words.slice(0, words.length - dropped).join(' ')));
}

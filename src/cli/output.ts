import { cleanText } from '#engine/util/text.js';
import { printLines } from '#terminal/lines.js';

export function print(lines: string[]): void {
  printLines(process.stdout, lines);
}

export function printJson(value: unknown): void {
  // Escaped and not dropped, so that a path with such a character in it still names its file.
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  print([
    JSON.stringify(value).replace(/[^ -~]/gu, (character) =>
      cleanText(character) === character ? character : escape(character),
    ),
  ]);
}

export function warn(message: string): void {
  process.stderr.write(`ninja-tui: ${cleanText(message)}\n`);
}

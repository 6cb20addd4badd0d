import { characters } from '#engine/util/text.js';

// The keys of a shell's line editor.

export interface EditedLine {
  text: string;
  caret: number;
  /** What was last cut, for Ctrl+Y to put back. */
  cut?: string;
}

/** How far from the caret a key reaches. Back is below zero. */
type Reach = (before: string, after: string) => number;

const isWordPart = (character: string): boolean => /[\p{L}\p{N}]/u.test(character);
const isUnspaced = (character: string): boolean => character.trim() !== '';

/** The length of any gap, and of the word after it. */
function wordLength(all: string[], isPart: (character: string) => boolean): number {
  const end = all.findIndex((character, index) => index > 0 && !isPart(character) && isPart(all[index - 1]));
  return (end === -1 ? all : all.slice(0, end)).join('').length;
}

const toStart: Reach = (before) => -before.length;
const toEnd: Reach = (_, after) => after.length;
const back: Reach = (before) => -(characters(before).at(-1)?.length ?? 0);
const forward: Reach = (_, after) => characters(after)[0]?.length ?? 0;
const wordBack: Reach = (before) => -wordLength(characters(before).reverse(), isWordPart);
const wordForward: Reach = (_, after) => wordLength(characters(after), isWordPart);
const toSpaceBack: Reach = (before) => -wordLength(characters(before).reverse(), isUnspaced);

const EDITS = new Map<string, ['move' | 'delete' | 'cut', Reach]>([
  ['Home', ['move', toStart]],
  ['End', ['move', toEnd]],
  ['Left', ['move', back]],
  ['Ctrl+B', ['move', back]],
  ['Right', ['move', forward]],
  ['Ctrl+F', ['move', forward]],
  ['Ctrl+Left', ['move', wordBack]],
  ['Ctrl+Right', ['move', wordForward]],
  ['Backspace', ['delete', back]],
  ['Delete', ['delete', forward]],
  ['Ctrl+D', ['delete', forward]],
  ['Ctrl+U', ['cut', toStart]],
  ['Ctrl+K', ['cut', toEnd]],
  ['Ctrl+W', ['cut', toSpaceBack]],
  ['Alt+Backspace', ['cut', wordBack]],
  ['Ctrl+Delete', ['cut', wordForward]],
]);

export function withInserted({ text, caret, cut }: EditedLine, inserted: string): EditedLine {
  return { text: text.slice(0, caret) + inserted + text.slice(caret), caret: caret + inserted.length, cut };
}

/** Nothing, unless the key is one that edits. */
export function afterEditingKey(line: EditedLine, key: string): EditedLine | undefined {
  const { text, caret, cut } = line;
  if (key === 'Ctrl+Y') return withInserted(line, cut ?? '');
  const [effect, reach] = EDITS.get(key) ?? [];
  if (!reach) return undefined;
  const other = caret + reach(text.slice(0, caret), text.slice(caret));
  if (effect === 'move') return { text, caret: other, cut };
  const from = Math.min(caret, other);
  const to = Math.max(caret, other);
  return {
    text: text.slice(0, from) + text.slice(to),
    caret: from,
    cut: (effect === 'cut' && text.slice(from, to)) || cut,
  };
}

// A JSON object that a person edits by hand, so that it may have comments, a comma too many, or a slip.
import { applyEdits, parse, parseTree, visit, type Edit, type Node, type ParseError } from 'jsonc-parser';
import { decodeText, LINE_END } from '#engine/content/decode.js';
import { ContentError } from '#engine/content/files.js';
import { isSameWord } from '#engine/util/text.js';

export interface JsonFile {
  /** All that could be read. */
  entries: Record<string, unknown>;
  /** Only if all of it could be. */
  text?: string;
  faultyLine?: number;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function parseJsonFile(bytes: Buffer): JsonFile {
  const text = decodeText(bytes);
  const errors: ParseError[] = [];
  const entries: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (entries === undefined && errors.length === 0) {
    // It holds only comments, if anything, so it is given an object for the first change to go into.
    const lines = [text.replace(/[\r\n]+$/, ''), '{}', ''];
    return { entries: {}, text: lines.join(lineEndOf(text)).trimStart() };
  }
  if (!isObject(entries)) throw new ContentError('it is not a JSON object, such as {"theme": "light"}');
  if (errors.length === 0) return { entries, text };
  return { entries, faultyLine: text.slice(0, errors[0].offset).split(LINE_END).length };
}

/**
 * Changes some entries, however their names are spelled and however often they are given. `undefined` removes one,
 * and an object changes only the entries that it names. The rest of the text stays as it is.
 *
 * The library's own `modify` is not used, since it deletes and moves the comments around an entry.
 */
export function withEntries(text: string, changes: object): string {
  return withEntriesAt(text, [], changes);
}

/** `path` leads to an object by the places of entries and not their names, since a name may be given twice. */
function withEntriesAt(original: string, path: number[], changes: object): string {
  let text = original;
  const object = (): Node =>
    path.reduce((outer, place) => childrenOf(childrenOf(outer)[place])[1], parseTree(text) as Node);
  for (const [name, value] of Object.entries(changes)) {
    const places = (): number[] =>
      childrenOf(object()).flatMap((entry, place) =>
        isSameWord(childrenOf(entry)[0].value, name) ? [place] : [],
      );
    if (value !== undefined && places().length === 0) text = withNewEntry(text, object(), name, path.length);
    // The last comes first, so that removing one leaves the others in their places.
    for (const place of places().reverse()) {
      const entry = childrenOf(object())[place];
      const old = childrenOf(entry)[1];
      if (value === undefined) text = withoutEntry(text, object(), entry);
      else if (!isObject(value)) text = applyEdits(text, [replacing(text, old, JSON.stringify(value))]);
      else {
        if (old.type !== 'object') text = applyEdits(text, [replacing(text, old, '{}')]);
        text = withEntriesAt(text, [...path, place], value);
      }
    }
  }
  return text;
}

/** Adds an entry that holds null. It goes after any last comment, which so stays with what it was written for. */
function withNewEntry(text: string, object: Node, name: string, depth: number): string {
  const last = childrenOf(object).at(-1);
  const inside = text.slice(object.offset, endOf(object) - 1);
  const lastBreak = inside.search(/[\r\n]\s*$/);
  const endsOnOwnLine = lastBreak !== -1;
  const newLine = lineEndOf(text) + '  '.repeat(depth);
  const gapBeforeLast = last && /(\r\n|\r|\n)[ \t]*$/.exec(text.slice(object.offset, last.offset))?.[0];
  const before = last && !endsOnOwnLine ? ' ' : (gapBeforeLast ?? `${newLine}  `);
  const content = `${before}${JSON.stringify(name)}: null${last || endsOnOwnLine ? '' : newLine}`;
  const offset = object.offset + (endsOnOwnLine ? lastBreak : inside.trimEnd().length);
  const added = applyEdits(text, [{ offset, length: 0, content }]);
  if (!last || commaAfter(text, object, last)) return added;
  return applyEdits(added, [{ offset: endOf(last), length: 0, content: ',' }]);
}

function withoutEntry(text: string, object: Node, entry: Node): string {
  const previous = childrenOf(object).findLast(({ offset }) => offset < entry.offset);
  const comma = commaAfter(text, object, entry) ?? (previous && commaAfter(text, object, previous));
  const removal = replacing(text, entry, '');
  const edited = applyEdits(text, comma ? [removal, comma] : [removal]);
  // The entry's line goes too, if nothing is left on it.
  const at = entry.offset - Number(comma !== undefined && comma.offset < entry.offset);
  const head = edited.slice(0, at);
  const tail = edited.slice(at);
  const lineStart = /(?<=[\r\n])[ \t]*$/;
  const lineEnd = /^[ \t]*(\r\n|\r|\n)/;
  return lineStart.test(head) && lineEnd.test(tail)
    ? head.replace(lineStart, '') + tail.replace(lineEnd, '')
    : edited;
}

/** The edit that puts other text in the place of a node, after any comments that were inside it. */
function replacing(text: string, { offset, length }: Node, content: string): Edit {
  let comments = '';
  visit(text, {
    onComment(start, size) {
      const comment = text.slice(start, start + size);
      if (start > offset && start < offset + length)
        comments += comment + (comment.startsWith('//') ? lineEndOf(text) : ' ');
    },
  });
  return { offset, length, content: comments + content };
}

/** The edit that removes the comma after an entry, if it has one. */
function commaAfter(text: string, object: Node, entry: Node): Edit | undefined {
  let comma: Edit | undefined;
  visit(text, {
    onSeparator(_character, offset, length) {
      if (offset >= endOf(entry) && offset < endOf(object)) comma ??= { offset, length, content: '' };
    },
  });
  return comma;
}

function childrenOf({ children = [] }: Node): Node[] {
  return children;
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}

function lineEndOf(text: string): string {
  return LINE_END.exec(text)?.[0] ?? '\n';
}

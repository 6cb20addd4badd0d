// Every command that the game prints is quoted here, so that it can be pasted into sh and PowerShell alike.

/** PowerShell reads a comma as a list, and a word such as 007 or 1e3 as a number. */
const NEEDS_NO_QUOTES = /^(--[a-z-]+|[A-Za-z_/][\w./+-]*|0|[1-9]\d{0,8}|\d{4}-\d\d-\d\d)$/;
/** PowerShell takes curly quotes for straight ones. */
const WORKS_IN_DOUBLE_QUOTES = /^([^"“”„$`!\\]|\\(?=[^"“”„$`!\\]))*$/;
const SINGLE_QUOTES = /(['‘’‚‛]+)/;

function inQuotes(word: string): string | undefined {
  if (NEEDS_NO_QUOTES.test(word)) return word;
  if (WORKS_IN_DOUBLE_QUOTES.test(word)) return `"${word}"`;
  return SINGLE_QUOTES.test(word) ? undefined : `'${word}'`;
}

/** Each kind of quote goes inside the other. PowerShell joins such pieces only if the word starts without a quote. */
function inPieces(text: string): string {
  return text
    .split(SINGLE_QUOTES)
    .map((piece) => piece && (SINGLE_QUOTES.test(piece) ? `"${piece}"` : `'${piece}'`))
    .join('');
}

/** Any word that is no flag's value must start with a letter or a slash, as a command or an absolute path does. */
export function commandLine(words: string[]): string {
  return words.reduce((line, word, index) => {
    const simple = inQuotes(word);
    if (simple !== undefined) return `${line} ${simple}`;
    const isValue = words[index - 1]?.startsWith('--');
    return isValue ? `${line}=${inPieces(word)}` : `${line} ${word[0]}${inPieces(word.slice(1))}`;
  }, 'ninja-tui');
}

/**
 * Stands in for Ink's own, which keeps every text it has ever wrapped and loads three packages to do it. The
 * components fit their text to its place themselves, so there is never anything to wrap.
 */
export default function wrapText(text: string): string {
  return text;
}

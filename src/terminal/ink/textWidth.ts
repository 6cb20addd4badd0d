/** Stands in for Ink's `getMaxWidth`, which asks Yoga for the padding and border of every text, though no text can have either. */
export default function getMaxWidth(text: { getComputedWidth(): number }): number {
  return text.getComputedWidth();
}

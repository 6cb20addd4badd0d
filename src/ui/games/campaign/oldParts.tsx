import type { BattleReview } from '#engine/games/battle/review.js';
import { COMPUTERS_BATTLE, slipSentence } from '#narration/games/battle/review.js';
import { ACCURACY_MEANING } from '#narration/meanings.js';
import { percent } from '#narration/words.js';
import { rowWidth } from '#ui/rows/layOut.js';
import { wrapped } from '#ui/rows/paragraph.js';
import { bar, DIM, dim, rightColumn, strong, type Row } from '#ui/rows/row.js';
import type { Glyphs } from '#ui/theme/glyphs.js';
import type { Tone } from '#ui/theme/palettes.js';
import { toneOfChance } from '#ui/theme/tones.js';

export function accuracyRow(
  label: Row,
  accuracy: number | null,
  width: number,
  glyphs: Glyphs,
  tone: Tone = toneOfChance(accuracy ?? 0),
): Row {
  if (accuracy === null) return [label, dim(' played by the computer')];
  const barWidth = Math.min(24, width - rowWidth(label) - 6);
  return [
    label,
    rightColumn(percent(accuracy), 5, { tone, bold: true }),
    ' ',
    barWidth > 3 && bar(accuracy, 1, barWidth, tone, glyphs),
  ];
}

/** For an ending: the accuracy, and the one slip that mattered. */
export function accuracyRows(review: BattleReview, width: number, glyphs: Glyphs): Row[] {
  if (review.isComputers) return wrapped(COMPUTERS_BATTLE, width);
  return [
    accuracyRow(strong('text', 'Accuracy'), review.accuracy, width, glyphs),
    ...wrapped(ACCURACY_MEANING, width, DIM),
    '',
    ...wrapped(slipSentence(review), width),
  ];
}

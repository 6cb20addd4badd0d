import type { ReactNode } from 'react';
import type { Battle } from '#engine/games/battle/model.js';
import { isForLanterns } from '#engine/games/battle/queries.js';
import type { BattleReview } from '#engine/games/battle/review.js';
import { measureOf } from '#narration/games/battle/measure.js';
import { COMPUTERS_BATTLE, slipSentence } from '#narration/games/battle/review.js';
import { ACCURACY_MEANING } from '#narration/glossary.js';
import { percent } from '#narration/words.js';
import { Chart } from '#ui/rows/Chart.js';
import { rowWidth } from '#ui/rows/layOut.js';
import { Panel } from '#ui/rows/Panel.js';
import { wrapped } from '#ui/rows/paragraph.js';
import { bar, DIM, dim, rightColumn, strong, tint, type Row, type Span } from '#ui/rows/row.js';
import type { Glyphs } from '#ui/theme/glyphs.js';
import type { Tone } from '#ui/theme/palettes.js';
import { toneOfChance, toneOfChange } from '#ui/theme/tones.js';
import type { Area } from '#ui/windowSizes.js';

function changeSpan(cast: Pick<Battle, 'stakes'>, change: number): Span {
  const text = measureOf(cast).change(change);
  return tint(toneOfChange(Number(text)), text);
}

export function pointsColumn(change: number, width: number, cast: Pick<Battle, 'stakes'> = {}): Span {
  return { ...changeSpan(cast, change), width, align: 'right' };
}

/** The ledger, for a review's header. */
export function balanceStatus(review: Pick<BattleReview, 'start' | 'skill' | 'luck' | 'stakes'>): Row[] {
  const { start, skill, luck } = review;
  return [
    `${isForLanterns(review) ? 'par' : 'start'} ${measureOf(review).figure(start)}`,
    ['skill ', changeSpan(review, skill)],
    ['luck ', changeSpan(review, luck)],
  ];
}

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

/** Below this, a change is too small to colour. */
const NOTICEABLE = 0.005;

interface ChancePanelProps extends Area {
  battle?: BattleReview;
  /** A move to point at, from 1. */
  marked?: number;
  footer?: Row;
}

/** The win chance at the start and after each move. */
export function ChancePanel({ width, height, battle, marked, footer }: ChancePanelProps): ReactNode {
  const values = battle ? [battle.start, ...battle.moves.map((move) => move.chance)] : [];
  const lanterns = battle && isForLanterns(battle) ? battle.stakes?.lanterns : undefined;
  const toneOf = (index: number): Tone => {
    const change = index === 0 ? 0 : values[index] - values[index - 1];
    return Math.abs(change) < NOTICEABLE ? 'frame' : toneOfChange(change);
  };
  return (
    <Panel
      width={width}
      height={height}
      title={dim(lanterns ? 'Lanterns in sight' : 'Win chance by move')}
      footer={footer}
      padding={1}
    >
      {battle && (
        <Chart
          width={width - 4}
          height={height - 2}
          values={values}
          min={0}
          max={1}
          label={(value) => (lanterns ? String(value * lanterns) : percent(value))}
          toneOf={toneOf}
          marked={marked}
        />
      )}
    </Panel>
  );
}

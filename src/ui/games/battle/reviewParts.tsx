import type { ReactNode } from 'react';
import type { Battle } from '../../../engine/games/battle/model.js';
import { isForLanterns } from '../../../engine/games/battle/queries.js';
import type { BattleReview } from '../../../engine/games/battle/review.js';
import { measureOf } from '../../../narration/games/battle/measure.js';
import { costliestSentence } from '../../../narration/games/battle/review.js';
import { percent } from '../../../narration/words.js';
import { Chart } from '../../components/Chart.js';
import { Panel, type Area } from '../../components/Panel.js';
import { wrapped } from '../../text/paragraph.js';
import { column, dim, rightColumn, tint, toneOfChange, type Row, type Span } from '../../text/row.js';
import type { Tone } from '../../theme/palettes.js';

function changeSpan(cast: Pick<Battle, 'stakes'>, change: number): Span {
  const text = measureOf(cast).change(change);
  return tint(toneOfChange(Number(text)), text);
}

export function pointsColumn(change: number, width: number, cast: Pick<Battle, 'stakes'> = {}): Span {
  return { ...changeSpan(cast, change), width, align: 'right' };
}

/** For a review's header. */
export function balanceStatus(review: Pick<BattleReview, 'start' | 'skill' | 'luck' | 'stakes'>): Row[] {
  const { start, skill, luck } = review;
  return [
    `${isForLanterns(review) ? 'par' : 'start'} ${measureOf(review).figure(start)}`,
    ['skill ', changeSpan(review, skill)],
    ['luck ', changeSpan(review, luck)],
  ];
}

/** Start, skill and luck as a sum that ends in the result, then the costliest move. */
export function balanceRows(review: BattleReview, width: number): Row[] {
  const { start, skill, luck, result } = review;
  const gloss = (text: string): Row => width >= 40 && dim(`  ${text}`);
  // Lanterns are given as losses, so that the column adds up.
  const first = isForLanterns(review) ? 'Par' : 'Start';
  const level = (value: number): string =>
    isForLanterns(review) ? measureOf(review).change(value - 1) : percent(value, 1);
  return [
    [
      column(first, 8),
      rightColumn(level(start), 6),
      gloss(isForLanterns(review) ? 'what best play loses' : 'best play, from the deal'),
    ],
    [column('Skill', 8), pointsColumn(skill, 6, review), gloss('what your choices cost')],
    [column('Luck', 8), pointsColumn(luck, 6, review), gloss('what the draws gave')],
    [
      column('Result', 8, { bold: true }),
      rightColumn(level(result), 6, { bold: true }),
      isForLanterns(review) && gloss('lanterns, in all'),
    ],
    '',
    ...wrapped(costliestSentence([review]), width),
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

import type { ReactNode } from 'react';
import type { BattleReview } from '../../../engine/games/battle/review.js';
import { costliestSentence } from '../../../narration/games/battle/review.js';
import { percent, points } from '../../../narration/words.js';
import { Chart } from '../../components/Chart.js';
import { Panel, type Area } from '../../components/Panel.js';
import { wrapped } from '../../text/paragraph.js';
import { column, dim, rightColumn, tint, toneOfChange, type Row, type Span } from '../../text/row.js';
import type { Tone } from '../../theme/palettes.js';

function pointsSpan(change: number): Span {
  return tint(toneOfChange(Number(points(change))), points(change));
}

export function pointsColumn(change: number, width: number): Span {
  return { ...pointsSpan(change), width, align: 'right' };
}

/** For a review's header. */
export function balanceStatus({ start, skill, luck }: Pick<BattleReview, 'start' | 'skill' | 'luck'>): Row[] {
  return [`start ${percent(start)}`, ['skill ', pointsSpan(skill)], ['luck ', pointsSpan(luck)]];
}

/** Start, skill and luck as a sum that ends in the result, then the costliest move. */
export function balanceRows(review: BattleReview, width: number): Row[] {
  const { start, skill, luck, result } = review;
  const gloss = (text: string): Row => width >= 40 && dim(`  ${text}`);
  return [
    [column('Start', 7), rightColumn(percent(start, 1), 6), gloss('best play, from the deal')],
    [column('Skill', 7), pointsColumn(skill, 6), gloss('what your choices cost')],
    [column('Luck', 7), pointsColumn(luck, 6), gloss('what the draws gave')],
    [column('Result', 7, { bold: true }), rightColumn(percent(result, 1), 6, { bold: true })],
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
  const toneOf = (index: number): Tone => {
    const change = index === 0 ? 0 : values[index] - values[index - 1];
    return Math.abs(change) < NOTICEABLE ? 'frame' : toneOfChange(change);
  };
  return (
    <Panel width={width} height={height} title={dim('Win chance by move')} footer={footer} padding={1}>
      {battle && (
        <Chart
          width={width - 4}
          height={height - 2}
          values={values}
          min={0}
          max={1}
          label={percent}
          toneOf={toneOf}
          marked={marked}
        />
      )}
    </Panel>
  );
}

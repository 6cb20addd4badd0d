import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Battle } from '#engine/games/battle/model.js';
import { isForLanterns } from '#engine/games/battle/queries.js';
import type { BattleReview } from '#engine/games/battle/review.js';
import { measureOf } from '#narration/games/battle/measure.js';
import { COMPUTERS_BATTLE, slipSentence } from '#narration/games/battle/review.js';
import { ACCURACY_MEANING } from '#narration/meanings.js';
import { percent } from '#narration/words.js';
import { Bar } from '#ui/components/Bar.js';
import { Chart } from '#ui/components/Chart.js';
import { Fill } from '#ui/components/Fill.js';
import { Panel, type PanelProps } from '#ui/components/Panel.js';
import { Paragraph } from '#ui/components/Paragraph.js';
import { Column, Line, Text } from '#ui/components/Text.js';
import type { Tone } from '#ui/theme/palettes.js';
import { toneOfChance, toneOfChange } from '#ui/theme/tones.js';

// What the reviews and the endings of several games share.

/** What a choice or the dice did to the chance, in points or in lanterns. */
export function Change({ by, cast = {} }: { by: number; cast?: Pick<Battle, 'stakes'> }): ReactNode {
  const text = measureOf(cast).change(by);
  return <Text tone={toneOfChange(Number(text))}>{text}</Text>;
}

/** The ledger, for a review's header. */
export function balanceStatus(
  review: Pick<BattleReview, 'start' | 'skill' | 'luck' | 'stakes'>,
): ReactNode[] {
  const { start, skill, luck } = review;
  return [
    `${isForLanterns(review) ? 'cost' : 'start'} ${measureOf(review).figure(start)}`,
    <>
      skill <Change by={skill} cast={review} />
    </>,
    <>
      luck <Change by={luck} cast={review} />
    </>,
  ];
}

export function AccuracyBar({
  accuracy,
  tone = toneOfChance(accuracy),
}: {
  accuracy: number;
  tone?: Tone;
}): ReactNode {
  return (
    <>
      <Column width={6} align="right" tone={tone} bold>
        {percent(accuracy)}{' '}
      </Column>
      <Fill>{({ width }) => <Bar share={accuracy} width={Math.min(24, width)} tone={tone} />}</Fill>
    </>
  );
}

/** For an ending: the accuracy, and the one slip that mattered. */
export function HowPlayed({ review }: { review: BattleReview }): ReactNode {
  if (review.isComputers) return <Paragraph>{COMPUTERS_BATTLE}</Paragraph>;
  return (
    <>
      <Box>
        <Line bold>Accuracy</Line>
        <AccuracyBar accuracy={review.accuracy} />
      </Box>
      <Paragraph tone="dim">{ACCURACY_MEANING}</Paragraph>
      <Paragraph>{slipSentence(review)}</Paragraph>
    </>
  );
}

/** Below this, a change is too small to colour. */
const NOTICEABLE = 0.005;

/** The win chance at the start and after each move. `marked` is a move to point at, from 1. */
export function ChancePanel({
  battle,
  marked,
  ...panel
}: PanelProps & { battle: BattleReview; marked?: number }): ReactNode {
  const values = [battle.start, ...battle.moves.map((move) => move.chance)];
  const lanterns = isForLanterns(battle) ? battle.stakes?.lanterns : undefined;
  const toneOf = (index: number): Tone => {
    const change = index === 0 ? 0 : values[index] - values[index - 1];
    return Math.abs(change) < NOTICEABLE ? 'frame' : toneOfChange(change);
  };
  return (
    <Panel {...panel} title={lanterns ? 'Lanterns in sight' : 'Win chance by move'}>
      <Chart
        values={values}
        min={0}
        max={1}
        label={(value) => (lanterns ? String(value * lanterns) : percent(value))}
        toneOf={toneOf}
        marked={marked}
      />
    </Panel>
  );
}

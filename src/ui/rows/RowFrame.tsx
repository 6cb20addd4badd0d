import type { ReactNode } from 'react';
import { percent } from '#narration/words.js';
import { Frame, type FrameProps } from '../components/Frame.js';
import { Text } from '../components/Text.js';
import { GameFrame, type GameFrameProps } from '../gameScreen/GameFrame.js';
import type { GameScreen } from '../gameScreen/view.js';
import { toneOfChance } from '../theme/tones.js';
import { column, dim, DIM, spansOf, type Row } from './row.js';

// The frames, for the boards that still describe their lines as rows.

function inline(row: Row): ReactNode {
  const spans = spansOf(row).map(({ text, tone, bold, inverse, width = 0 }, index) => (
    <Text key={index} tone={tone} bold={bold} inverse={inverse}>
      {text.padEnd(width)}
    </Text>
  ));
  return spans.length > 0 && spans;
}

type WithRows<Props> = Omit<Props, 'status' | 'prompt'> & { status?: Row[]; prompt?: Row };

export function RowFrame({ status = [], prompt, ...frame }: WithRows<FrameProps>): ReactNode {
  return <Frame {...frame} status={status.map(inline)} prompt={inline(prompt)} />;
}

export function RowGameFrame({
  status = [],
  prompt,
  goals,
  ...frame
}: WithRows<GameFrameProps> & { goals?: string[] }): ReactNode {
  return <GameFrame {...frame} goal={goals?.[0]} status={status.map(inline)} prompt={inline(prompt)} />;
}

export function oddsRow({ odds, mode }: Pick<GameScreen, 'odds' | 'mode'>, label: string): Row {
  if (!odds || !mode.showsWinChance) return false;
  const chance = odds.advice?.chance;
  if (chance === null) return dim('win chance not available');
  if (chance === undefined) return column('thinking', label.length + 5, DIM);
  return column(`${label} ${percent(chance)}`, label.length + 5, { tone: toneOfChance(chance), bold: true });
}

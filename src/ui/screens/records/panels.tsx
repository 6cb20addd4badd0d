import type { ReactNode } from 'react';
import { clamp, range } from '#engine/util/lists.js';
import { narrators } from '#narration/games/list.js';
import { diceVerdict, totalsSentence } from '#narration/records.js';
import { counted, withCommas } from '#narration/words.js';
import type { Records } from '#play/records/records.js';
import { Panel, type Area } from '#ui/components/Panel.js';
import { Rows } from '#ui/components/Rows.js';
import { dim, GAP, rightColumn, tint, toneOfChange, type Row } from '#ui/text/row.js';
import { useTheme } from '#ui/theme/theme.js';

const WIDTH_FOR = { wholeTotals: 40, quickest: 60 };

export function TotalsPanel({ width, height, records }: Area & { records: Records }): ReactNode {
  const totals = records.totals.map((total): Row => {
    const quickest =
      width >= WIDTH_FOR.quickest &&
      total.fewestMovesToWin !== null &&
      dim(`quickest ${counted(total.fewestMovesToWin, 'move')}  `);
    return [
      narrators[total.game].title,
      ' ',
      GAP,
      quickest,
      tint('accent', totalsSentence(total, width < WIDTH_FOR.wholeTotals)),
    ];
  });

  const scores = records.bestScores.map(({ name, score }, index): Row => [
    dim(index === 0 ? 'Top score ' : 'Next best '),
    name,
    ' ',
    GAP,
    tint(toneOfChange(score), withCommas(score)),
  ]);
  const rows = [...totals, ...scores];
  return (
    <Panel width={width} height={height} title={dim('Wins and best scores')} padding={1}>
      <Rows width={width - 4} rows={rows.slice(0, height - 2)} />
    </Panel>
  );
}

/** A bar for each face, crossed by a line where fair dice would be. */
export function DicePanel({ width, height, dice }: Area & { dice: Records['dice'] }): ReactNode {
  const { axis, barFull } = useTheme().glyphs;

  const most = Math.max(1, ...dice.rolled);
  const countWidth = String(most).length + 1;
  const room = width - 6 - countWidth;
  const lengthOf = (count: number): number => Math.round((count / most) * room);
  const expectedAt = clamp(lengthOf(dice.expected) - 1, 0, room - 1);
  const bars = dice.rolled.map((count, index): Row => {
    const cells = range(room).map((cell): Row => {
      if (cell === expectedAt) return axis;
      return cell < lengthOf(count) ? tint('accent', barFull) : ' ';
    });
    return [dim(`${index + 1} `), cells, rightColumn(count, countWidth)];
  });
  return (
    <Panel
      width={width}
      height={height}
      title={dim('Dice rolled')}
      footer={dice.expected > 0 && dim(`${axis} marks an even share`)}
      padding={1}
    >
      <Rows width={width - 4} rows={[...bars, dim(diceVerdict(dice))]} />
    </Panel>
  );
}

import type { ReactNode } from 'react';
import { narrators } from '#narration/games/list.js';
import {
  accuracyTrend,
  beltsSentence,
  clanBestWords,
  collections,
  streakSentence,
} from '#narration/records.js';
import { percent } from '#narration/words.js';
import { puzzles } from '#play/games/list.js';
import type { Records } from '#play/records/records.js';
import { Chart } from '#ui/components/Chart.js';
import { Panel, type Area } from '#ui/components/Panel.js';
import { Rows } from '#ui/components/Rows.js';
import { THINKING } from '#ui/gameScreen/ShortReview.js';
import { flowed, rowWidth } from '#ui/text/layOut.js';
import { wrapped } from '#ui/text/paragraph.js';
import { column, dim, DIM, GAP, tint, toneOfChance, type Row } from '#ui/text/row.js';

interface ProgressProps extends Area {
  records: Records;
}

export function BeltsPanel({ width, height, records }: ProgressProps): ReactNode {
  const figure = (label: string, text: string): Row => [label, ' ', GAP, tint('accent', text)];
  const belts = records.totals
    .filter(({ game }) => narrators[game].belts)
    .flatMap((totals): Row[] => {
      const { title } = narrators[totals.game];
      const line = figure(title, beltsSentence(totals));
      return rowWidth(line) <= width - 4 ? [line] : [title, figure('', beltsSentence(totals))];
    });
  const { solved, withoutHints } = records.puzzles;
  const rows = [
    ...belts,
    figure('Puzzles solved', `${solved.length} of ${puzzles().length}`),
    figure('  without hints', String(withoutHints.length)),
    figure('Dailies in a row', streakSentence(records.dailyStreak)),
  ];
  return (
    <Panel width={width} height={height} title={dim('Belts and puzzles')} padding={1}>
      <Rows width={width - 4} rows={rows} />
    </Panel>
  );
}

export function AccuracyPanel({ width, height, accuracies }: Area & { accuracies?: number[] }): ReactNode {
  const words = wrapped(accuracies ? accuracyTrend(accuracies) : THINKING, width - 4, DIM);
  return (
    <Panel width={width} height={height} title={dim('Accuracy, battle by battle')} padding={1}>
      {accuracies && accuracies.length > 0 && (
        <Chart
          width={Math.min(width - 4, 5 + 4 * accuracies.length)}
          height={height - 2 - words.length}
          values={accuracies}
          min={0}
          max={1}
          label={percent}
          toneOf={(index) => toneOfChance(accuracies[index])}
        />
      )}
      <Rows width={width - 4} rows={words} />
    </Panel>
  );
}

const KIND_WIDTH = 16;

export function metRows({ met }: Records, width: number): Row[] {
  return collections(met).flatMap(({ kind, labels, total }) =>
    wrapped(labels.join(', ') || 'None yet', width - 4 - KIND_WIDTH, labels.length > 0 ? {} : DIM).map(
      (row, index): Row => [
        index === 0
          ? [column(kind, 7), column(`${labels.length} of ${total}`, KIND_WIDTH - 7, { tone: 'accent' })]
          : column('', KIND_WIDTH),
        row,
      ],
    ),
  );
}

export function MetPanel({ width, height, records }: ProgressProps): ReactNode {
  return (
    <Panel width={width} height={height} title={dim('Met so far')} padding={1}>
      <Rows width={width - 4} rows={metRows(records, width)} />
    </Panel>
  );
}

export function clanRows({ clans }: Records, width: number): Row[] {
  return flowed(
    clans.map((best) => [`${best.clan} `, tint('accent', clanBestWords(best))]),
    width - 4,
    '   ',
  );
}

export function ClansPanel({ width, height, records }: ProgressProps): ReactNode {
  return (
    <Panel width={width} height={height} title={dim("Each clan's best, won alone")} padding={1}>
      <Rows width={width - 4} rows={clanRows(records, width)} />
    </Panel>
  );
}

import type { ReactNode } from 'react';
import { BELTS } from '../../../engine/belts.js';
import { narrators } from '../../../narration/games/list.js';
import { climbWords, collections, skillSentence, streakSentence } from '../../../narration/records.js';
import { puzzles } from '../../../play/games/list.js';
import type { Records } from '../../../play/records/records.js';
import { Chart } from '../../components/Chart.js';
import { Panel, type Area } from '../../components/Panel.js';
import { Rows } from '../../components/Rows.js';
import { THINKING } from '../../table/ShortReview.js';
import { flowed } from '../../text/layOut.js';
import { wrapped } from '../../text/paragraph.js';
import { column, dim, DIM, GAP, joined, strong, tint, type Row } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';

interface ProgressProps extends Area {
  records: Records;
}

const WITH_HINTS = '?';

export function BeltsPanel({ width, height, records }: ProgressProps): ReactNode {
  const { claimed, dot } = useTheme().glyphs;
  const belts = records.totals
    .filter(({ game }) => narrators[game].belts)
    .flatMap(({ game, beltsWon, beltsWonAlone }): Row[] => [
      narrators[game].title,
      joined(
        BELTS.map((belt) => {
          if (beltsWonAlone.includes(belt)) return strong('ours', claimed + belt);
          return beltsWon.includes(belt) ? tint('accent', WITH_HINTS + belt) : dim(dot + belt);
        }),
        ' ',
      ),
    ]);
  const { solved, withoutHints } = records.puzzles;
  const figure = (label: string, text: string): Row => [label, GAP, tint('accent', text)];
  const rows = [
    ...belts,
    figure('Puzzles solved', `${solved.length} of ${puzzles().length}`),
    figure('  without hints', String(withoutHints.length)),
    figure('Daily streak', streakSentence(records.dailyStreak)),
  ];
  return (
    <Panel
      width={width}
      height={height}
      title={dim('Belts and puzzles')}
      footer={dim(`${claimed} alone  ${WITH_HINTS} with help`)}
      padding={1}
    >
      <Rows width={width - 4} rows={rows} />
    </Panel>
  );
}

/** Below this, a battle was played as well as makes no difference. */
const FLAWLESS = 0.005;

export function SkillPanel({ width, height, lost }: Area & { lost?: number[] }): ReactNode {
  const words = wrapped(lost ? skillSentence(lost) : THINKING, width - 4, DIM);
  return (
    <Panel
      width={width}
      height={height}
      title={dim('Skill lost by battle')}
      footer={dim('lower is better')}
      padding={1}
    >
      {lost && lost.length > 0 && (
        <Chart
          width={Math.min(width - 4, 4 + 4 * lost.length)}
          height={height - 2 - words.length}
          values={lost}
          min={0}
          max={Math.max(0.1, ...lost)}
          label={(value) => (100 * value).toFixed(0)}
          toneOf={(index) => (lost[index] < FLAWLESS ? 'ours' : 'theirs')}
        />
      )}
      <Rows width={width - 4} rows={words} />
    </Panel>
  );
}

const KIND_WIDTH = 13;

export function metRows({ met }: Records, width: number): Row[] {
  return collections(met).flatMap(({ kind, labels, total }) =>
    wrapped(labels.join(', ') || 'None yet', width - 4 - KIND_WIDTH, labels.length > 0 ? {} : DIM).map(
      (row, index): Row => [
        index === 0
          ? [column(kind, 7), column(`${labels.length}/${total}`, KIND_WIDTH - 7, { tone: 'accent' })]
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
    clans.map((climb) => [`${climb.clan} `, tint('accent', climbWords(climb))]),
    width - 4,
    '   ',
  );
}

export function ClansPanel({ width, height, records }: ProgressProps): ReactNode {
  return (
    <Panel width={width} height={height} title={dim("Each clan's best, without hints")} padding={1}>
      <Rows width={width - 4} rows={clanRows(records, width)} />
    </Panel>
  );
}

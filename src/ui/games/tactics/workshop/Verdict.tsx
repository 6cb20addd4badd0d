import { useCallback, type ReactNode } from 'react';
import { strongholdProblem } from '#engine/games/tactics/stronghold.js';
import { percent } from '#narration/words.js';
import { useAsync } from '#ui/hooks/useAsync.js';
import { Panel } from '#ui/rows/Panel.js';
import { clipped, wrapped } from '#ui/rows/paragraph.js';
import { bar, column, dim, DIM, rightColumn, strong, type Row } from '#ui/rows/row.js';
import { Rows } from '#ui/rows/Rows.js';
import { useServices } from '#ui/services.js';
import { useTheme } from '#ui/theme/theme.js';
import { toneOfChance } from '#ui/theme/tones.js';
import type { Area } from '#ui/windowSizes.js';
import { trialOf, type Draft } from './draft.js';

export function remarkOn(best: number, greedy: number): string {
  if (best === 0) return 'It cannot be won.';
  if (best === 1 && greedy <= 0.5) return 'A true puzzle: certain, but only with thought.';
  // As a share of best play's chance, so that it also holds for a castle that is seldom won.
  const kept = greedy / best;
  if (kept >= 0.98) return 'The obvious moves do about as well as any.';
  return kept > 0.8 ? 'Thought pays a little here.' : 'Thought pays here.';
}

/** The exact chances, worked out off the main thread. They are blank, and never stale, until they come. */
export function Verdict({ width, height, draft }: Area & { draft: Draft }): ReactNode {
  const { runner } = useServices().launcher;
  const { glyphs } = useTheme();
  const problem = strongholdProblem(trialOf(draft));
  const question = useCallback(
    (signal: AbortSignal) => runner.run('castleOdds', trialOf(draft), signal),
    [runner, draft],
  );
  const odds = useAsync(problem ? undefined : question);

  const inner = width - 4;
  const line = (label: string, chance?: number): Row => [
    column(label, 10),
    chance === undefined
      ? dim('thinking')
      : [
          rightColumn(percent(chance, 1), 6, { tone: toneOfChance(chance), bold: true }),
          ' ',
          bar(chance, 1, inner - 17, toneOfChance(chance), glyphs),
        ],
  ];
  const rows = problem
    ? wrapped(problem.replace(draft.name, 'It'), inner, { tone: 'theirs' })
    : [
        line('Best play', odds?.best),
        line('Greedy', odds?.greedy),
        ...(odds ? wrapped(remarkOn(odds.best, odds.greedy), inner, DIM) : []),
      ];
  return (
    <Panel
      width={width}
      height={height}
      title={strong('accent', 'Sensei')}
      footer={draft.teamSize === 0 && dim('for a usual team')}
      tone="accent"
      padding={1}
    >
      <Rows width={inner} rows={clipped(rows, height - 2)} />
    </Panel>
  );
}

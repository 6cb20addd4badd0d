import { Box } from 'ink';
import { useCallback, type ReactNode } from 'react';
import { strongholdProblem } from '#engine/games/tactics/stronghold.js';
import { percent } from '#narration/words.js';
import { Bar } from '#ui/components/Bar.js';
import { Fill } from '#ui/components/Fill.js';
import { useBody } from '#ui/components/Frame.js';
import { Paragraph } from '#ui/components/Paragraph.js';
import { ScrollPanel } from '#ui/components/ScrollPanel.js';
import { Column, Line, Text } from '#ui/components/Text.js';
import { useAsync } from '#ui/hooks/useAsync.js';
import { useServices } from '#ui/services.js';
import { toneOfChance } from '#ui/theme/tones.js';
import { isTall } from '#ui/windowSizes.js';
import { trialOf, type Draft } from './draft.js';

function remarkOn(best: number, greedy: number): string {
  if (best === 0) return 'It cannot be won.';
  if (best === 1 && greedy <= 0.5) return 'A true puzzle: certain, but only with thought.';
  // As a share of best play's chance, so that it also holds for a castle that is seldom won.
  const kept = greedy / best;
  if (kept >= 0.98) return 'The obvious moves do about as well as any.';
  return kept > 0.8 ? 'Thought pays a little here.' : 'Thought pays here.';
}

/** The exact chances, worked out off the main thread. They are blank, and never stale, until they come. */
export function Verdict({ draft }: { draft: Draft }): ReactNode {
  const { runner } = useServices().launcher;
  const problem = strongholdProblem(trialOf(draft));
  const question = useCallback(
    (signal: AbortSignal) => runner.run('castleOdds', trialOf(draft), signal),
    [runner, draft],
  );
  const odds = useAsync(problem ? undefined : question);

  const line = (label: string, chance?: number): ReactNode => (
    <Box>
      <Column width={10}>{label}</Column>
      {chance === undefined ? (
        <Line tone="dim">thinking</Line>
      ) : (
        <>
          <Column width={7} align="right" tone={toneOfChance(chance)} bold>
            {percent(chance, 1)}{' '}
          </Column>
          <Fill>{({ width }) => <Bar share={chance} width={width} tone={toneOfChance(chance)} />}</Fill>
        </>
      )}
    </Box>
  );
  return (
    <ScrollPanel
      flexGrow={isTall(useBody()) ? 0 : 1}
      minHeight={6}
      isPaged
      title={
        <Text tone="accent" bold>
          Sensei
        </Text>
      }
      footer={draft.teamSize === 0 && 'for a usual team'}
      tone="accent"
    >
      {problem ? (
        <Paragraph tone="theirs">{problem.replace(draft.name, 'It')}</Paragraph>
      ) : (
        <>
          {line('Best play', odds?.best)}
          {line('Greedy', odds?.greedy)}
          {odds && <Paragraph tone="dim">{remarkOn(odds.best, odds.greedy)}</Paragraph>}
        </>
      )}
    </ScrollPanel>
  );
}

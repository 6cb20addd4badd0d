import { Box, type BoxProps } from 'ink';
import type { ReactNode } from 'react';
import { clamp } from '#engine/util/lists.js';
import { narrators } from '#narration/games/list.js';
import {
  accuracyTrend,
  beltsSentence,
  clanBestWords,
  collections,
  diceVerdict,
  streakSentence,
  totalsSentence,
} from '#narration/records.js';
import { counted, percent, withCommas } from '#narration/words.js';
import { puzzles } from '#play/games/list.js';
import type { Records } from '#play/records/records.js';
import { Chart } from '#ui/components/Chart.js';
import { Fill } from '#ui/components/Fill.js';
import { useBody } from '#ui/components/Frame.js';
import { Panel, REST } from '#ui/components/Panel.js';
import { Paragraph } from '#ui/components/Paragraph.js';
import { Column, Line, Text } from '#ui/components/Text.js';
import { THINKING } from '#ui/gameScreen/ShortReview.js';
import type { Tone } from '#ui/theme/palettes.js';
import { useTheme } from '#ui/theme/theme.js';
import { toneOfChance, toneOfChange } from '#ui/theme/tones.js';
import { isNarrow, isWide } from '#ui/windowSizes.js';

// The panels above the list of games.

type RecordsProps = { records: Records } & BoxProps;

/** A label at the left, and its figure at the right, or under it if there is no room. */
function Figure({
  label,
  tone = 'accent',
  children,
}: {
  label: ReactNode;
  tone?: Tone;
  children: ReactNode;
}): ReactNode {
  return (
    <Box flexWrap="wrap" columnGap={1} justifyContent="flex-end">
      <Box flexGrow={1}>
        <Line>{label}</Line>
      </Box>
      <Line tone={tone}>{children}</Line>
    </Box>
  );
}

const SCORES_SHOWN = 2;

export function TotalsPanel({ records, ...size }: RecordsProps): ReactNode {
  const body = useBody();
  return (
    <Panel {...size} title="Wins and best scores">
      {records.totals.map((total) => (
        <Figure key={total.game} label={narrators[total.game].title}>
          {isWide(body) && total.fewestMovesToWin !== null && (
            <Text tone="dim">
              quickest {counted(total.fewestMovesToWin, 'move')}
              {'  '}
            </Text>
          )}
          {totalsSentence(total, isNarrow(body))}
        </Figure>
      ))}
      {records.bestScores.slice(0, SCORES_SHOWN).map(({ name, score }, index) => (
        <Box key={index} columnGap={1}>
          <Column width={9} tone="dim">
            {index === 0 ? 'Top score' : 'Next best'}
          </Column>
          <Column>{name}</Column>
          <Line tone={toneOfChange(score)}>{withCommas(score)}</Line>
        </Box>
      ))}
    </Panel>
  );
}

export function AccuracyPanel({ accuracies }: { accuracies?: number[] }): ReactNode {
  return (
    <Panel {...REST} title="Accuracy by battle">
      {accuracies && accuracies.length > 0 && (
        <Chart
          values={accuracies}
          min={0}
          max={1}
          label={percent}
          widestBar={4}
          toneOf={(index) => toneOfChance(accuracies[index])}
        />
      )}
      <Paragraph tone="dim">{accuracies ? accuracyTrend(accuracies) : THINKING}</Paragraph>
    </Panel>
  );
}

export function BeltsPanel({ records, ...size }: RecordsProps): ReactNode {
  const { solved, withoutHints } = records.puzzles;
  return (
    <Panel {...size} title="Belts and puzzles">
      {records.totals
        .filter(({ game }) => narrators[game].belts)
        .map((totals) => (
          <Figure key={totals.game} label={narrators[totals.game].title}>
            {beltsSentence(totals)}
          </Figure>
        ))}
      <Figure label="Puzzles solved">
        {solved.length} of {puzzles().length}
      </Figure>
      <Figure label="  without hints">{withoutHints.length}</Figure>
      <Figure label="Dailies in a row">{streakSentence(records.dailyStreak)}</Figure>
    </Panel>
  );
}

/** A bar for each face, crossed by a line where fair dice would be. */
export function DicePanel({ dice }: Pick<Records, 'dice'>): ReactNode {
  const { axis, barFull } = useTheme().glyphs;
  const most = Math.max(1, ...dice.rolled);
  const countWidth = String(most).length + 1;
  const barOf = (count: number, room: number): ReactNode => {
    const lengthOf = (value: number): number => Math.round((value / most) * room);
    const bar = barFull.repeat(lengthOf(count)).padEnd(room);
    const mark = clamp(lengthOf(dice.expected) - 1, 0, room - 1);
    return (
      <Text tone="accent">
        {bar.slice(0, mark)}
        <Text tone="text">{axis}</Text>
        {bar.slice(mark + 1)}
      </Text>
    );
  };
  return (
    <Panel {...REST} title="Dice rolled" footer={dice.expected > 0 && `${axis} marks an even share`}>
      <Fill>
        {({ width }) =>
          dice.rolled.map((count, index) => (
            <Line key={index}>
              <Text tone="dim">{index + 1} </Text>
              {barOf(count, width - 2 - countWidth)}
              {String(count).padStart(countWidth)}
            </Line>
          ))
        }
      </Fill>
      <Line tone="dim">{diceVerdict(dice)}</Line>
    </Panel>
  );
}

export function MetPanel({ records }: RecordsProps): ReactNode {
  return (
    <Panel title="Met so far">
      {collections(records.met).map(({ kind, labels, total }) => (
        <Box key={kind}>
          <Column width={7}>{kind}</Column>
          <Column width={9} tone="accent">
            {labels.length} of {total}
          </Column>
          <Paragraph tone={labels.length > 0 ? undefined : 'dim'}>
            {labels.join(', ') || 'None yet'}
          </Paragraph>
        </Box>
      ))}
    </Panel>
  );
}

export function ClansPanel({ records }: RecordsProps): ReactNode {
  return (
    <Panel title="Each clan's best, won alone">
      <Box flexWrap="wrap" columnGap={3}>
        {records.clans.map((best) => (
          <Line key={best.clan}>
            {best.clan} <Text tone="accent">{clanBestWords(best)}</Text>
          </Line>
        ))}
      </Box>
    </Panel>
  );
}

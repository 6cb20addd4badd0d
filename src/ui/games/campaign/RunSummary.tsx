import { Box } from 'ink';
import { useMemo, type ReactNode } from 'react';
import { formatFighter } from '#engine/games/battle/fighters.js';
import type { Run } from '#engine/games/campaign/model.js';
import type { CastleReview } from '#engine/games/campaign/review.js';
import { castleAhead } from '#engine/games/campaign/road.js';
import type { CampaignTypes } from '#engine/games/campaign/types.js';
import type { Result } from '#engine/util/schemas.js';
import { artsOf, nameOf } from '#narration/games/battle/names.js';
import { doomSentences, runEnding } from '#narration/games/campaign/events.js';
import { storyOf } from '#narration/games/campaign/summary.js';
import { percent } from '#narration/words.js';
import { REST } from '#ui/components/Panel.js';
import { Paragraph } from '#ui/components/Paragraph.js';
import { ScrollPanel } from '#ui/components/ScrollPanel.js';
import { Column, Line, selectedIf, Text } from '#ui/components/Text.js';
import { THINKING } from '#ui/gameScreen/ShortReview.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import { useReview } from '#ui/hooks/useAsync.js';
import { useTheme } from '#ui/theme/theme.js';
import { toneOfChance, toneOfChange } from '#ui/theme/tones.js';
import { Interlude } from './interludes.js';
import { RoadFrame } from './RoadFrame.js';
import { endingScene } from './scenes.js';

function Castles({ battles }: { battles: CastleReview[] }): ReactNode {
  const hasLanterns = battles.some(({ stakes }) => stakes);
  return (
    <>
      <Box>
        <Column tone="dim">Castle</Column>
        <Line tone="dim">Accuracy{hasLanterns && ' Lost'}</Line>
      </Box>
      {battles.map(({ castle, accuracy, lost = 0 }, index) => (
        <Box key={index}>
          <Column>{castle}</Column>
          <Column width={5} align="right" tone={toneOfChance(accuracy)}>
            {percent(accuracy)}
          </Column>
          {hasLanterns && (
            <Column width={5} align="right" tone={lost > 0 ? 'theirs' : 'dim'}>
              {lost}
            </Column>
          )}
        </Box>
      ))}
    </>
  );
}

function Growth({ run }: { run: Run }): ReactNode {
  const { right } = useTheme().glyphs;
  return run.team.map((ninja, index) => {
    const first = (!ninja.name && run.startingTeam.at(index)) || ninja;
    const change = ninja.performance + ninja.ability - first.performance - first.ability;
    return (
      <Box key={index} flexWrap="wrap" justifyContent="space-between" columnGap={1}>
        <Line>
          {nameOf(ninja).padEnd(6)}
          {(ninja.name ? 'new' : formatFighter(first)).padStart(5)}
          <Text tone="dim"> {right} </Text>
          <Text tone={toneOfChange(ninja.name ? 1 : change)}>{formatFighter(ninja).padStart(5)}</Text>
        </Line>
        {ninja.arts && <Line tone="ours">{artsOf(ninja).join(', ')}</Line>}
      </Box>
    );
  });
}

export function RunSummary({ result }: { result: Result }): ReactNode {
  const screen = useGameScreen<CampaignTypes>();
  const run = screen.moment.state;
  const review = useReview(screen.save);
  const scene = useMemo(() => endingScene(castleAhead(run), result, run.team.length), [run, result]);
  return (
    <RoadFrame>
      <Interlude scene={scene} headline={runEnding(result)} tone={result === 'won' ? 'ours' : 'theirs'}>
        <ScrollPanel {...REST} title="The run" isPaged>
          {doomSentences(run).map((sentence) => (
            <Paragraph key={sentence} tone="theirs">
              {sentence}
            </Paragraph>
          ))}
          {storyOf(run).map((sentence, index) => (
            <Paragraph key={sentence} {...selectedIf(index > 0)}>
              {sentence}
            </Paragraph>
          ))}
          {review ? <Castles battles={review.battles} /> : <Line tone="dim">{THINKING}</Line>}
        </ScrollPanel>
        <ScrollPanel width="43%" title="How the team grew" isPaged>
          <Growth run={run} />
        </ScrollPanel>
      </Interlude>
    </RoadFrame>
  );
}

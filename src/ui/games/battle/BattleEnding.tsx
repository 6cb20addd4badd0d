import { Box } from 'ink';
import type { ReactNode } from 'react';
import { isStanding } from '#engine/games/battle/fighter.js';
import { MAP_SIDE } from '#engine/games/battle/grid.js';
import type { Battle } from '#engine/games/battle/model.js';
import type { BattleTypes } from '#engine/games/battle/types.js';
import type { Result } from '#engine/util/schemas.js';
import { resultToShare } from '#narration/catalogue.js';
import { battleEnding } from '#narration/games/battle/events.js';
import { TOO_LARGE } from '#narration/narrator.js';
import { ninjaFigure } from '#ui/art/figures.js';
import { podiumScene, type Scene } from '#ui/art/scenes.js';
import type { SpriteSize } from '#ui/art/sprites.js';
import { CombatLog } from '#ui/components/CombatLog.js';
import { useBody } from '#ui/components/Frame.js';
import { Paragraph } from '#ui/components/Paragraph.js';
import { Backdrop } from '#ui/components/Picture.js';
import { ScrollPanel } from '#ui/components/ScrollPanel.js';
import { SenseiNote } from '#ui/components/SenseiNote.js';
import { GameFrame } from '#ui/gameScreen/GameFrame.js';
import { Headline, useHeadlineRows } from '#ui/gameScreen/Headline.js';
import { THINKING } from '#ui/gameScreen/ShortReview.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import { useReview } from '#ui/hooks/useAsync.js';
import { useTheme } from '#ui/theme/theme.js';
import { Grid } from './grid/Grid.js';
import { boardLayout, paddingIn } from './layout.js';
import { HowPlayed } from './reviewParts.js';
import { progressOf, subtitleOf } from './status.js';

/** Those who are standing cheer a win, and a loss shows the fallen first. */
function teamScene({ team }: Battle, result: Result): Scene {
  const standing = team.filter(isStanding);
  const shown = result === 'won' ? standing : [...team.filter((ninja) => !isStanding(ninja)), ...standing];
  const upright = result === 'won' ? 'cheer' : 'stand';
  const figures = shown.map(
    (ninja) => (size?: SpriteSize) => ninjaFigure(ninja.id - 1, isStanding(ninja) ? upright : 'down', size),
  );
  return podiumScene(figures, result === 'lost');
}

/** The board as it ended, and how it was played. */
export function BattleEnding({ result }: { result: Result }): ReactNode {
  const { save, moment, feed } = useGameScreen<BattleTypes>();
  const body = useBody();
  const battle = moment.state;
  const headlineRows = useHeadlineRows(battleEnding(battle));
  const answer = useReview(save);
  const review = answer?.start === null ? undefined : answer;
  const shared = review ? resultToShare(save, review, 'ascii') : [];

  const {
    side,
    cell: { width },
  } = boardLayout(body, battle);
  const cell = {
    width,
    height: Math.floor((body.height - headlineRows) / MAP_SIDE),
  };
  const isReading = feed.top !== undefined || feed.note !== undefined;
  const { showArt } = useTheme();
  return (
    <GameFrame subtitle={subtitleOf(battle)} status={progressOf(battle)}>
      <Headline tone={result === 'won' ? 'ours' : 'theirs'}>{battleEnding(battle)}</Headline>
      <Box height={cell.height * MAP_SIDE}>
        <Grid battle={battle} cell={cell} focus={{ showsOdds: false }} />
        <Box width={side} flexDirection="column">
          {!isReading && <Backdrop scene={teamScene(battle, result)} />}
          {feed.note !== undefined && <SenseiNote note={feed.note} />}
          {!isReading && (
            <ScrollPanel title="How you played" isPaged paddingX={paddingIn(side)}>
              {review ? (
                <HowPlayed review={review} />
              ) : (
                <Paragraph tone="dim">{answer ? TOO_LARGE : THINKING}</Paragraph>
              )}
            </ScrollPanel>
          )}
          {!isReading && shared.length > 0 && (
            <ScrollPanel title="To share" footer="printed when you quit" isPaged paddingX={paddingIn(side)}>
              <Paragraph>{shared.join('\n')}</Paragraph>
            </ScrollPanel>
          )}
          <Box flexGrow={Number(isReading || !showArt)} flexDirection="column">
            <CombatLog feed={feed} />
          </Box>
        </Box>
      </Box>
    </GameFrame>
  );
}

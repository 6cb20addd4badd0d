import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Clan } from '#engine/games/campaign/setup.js';
import { wayOf } from '#narration/games/campaign/cards.js';
import { useBody } from '#ui/components/Frame.js';
import { REST } from '#ui/components/Panel.js';
import { Paragraph } from '#ui/components/Paragraph.js';
import { Backdrop } from '#ui/components/Picture.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import { useTheme } from '#ui/theme/theme.js';
import { isLow, isNarrow } from '#ui/windowSizes.js';
import { CardPanel, FactLine } from './cardParts.js';
import { clanScene } from './scenes.js';
import type { RoadChoice } from './useRoadChoice.js';

/** Each clan as a picture and a way of playing. */
export function Clans({ clans, choice }: { clans: Clan[]; choice: RoadChoice }): ReactNode {
  const body = useBody();
  const { showArt } = useTheme();
  const { feed } = useGameScreen();
  return (
    <Box {...REST}>
      {clans.map((clan, place) => {
        const { style, facts } = wayOf(clan);
        const isRoomy = !isLow(body) && !feed.note;
        return (
          <CardPanel
            key={place}
            choice={choice}
            place={place}
            title={`${clan.name} clan`}
            abreast={clans.length}
            paddingX={0}
          >
            <Backdrop scene={clanScene(clan.name, place)} />
            <Box
              flexDirection="column"
              paddingX={isNarrow(body) ? 0 : 1}
              flexShrink={0}
              minHeight={showArt ? WORDS_ROWS : undefined}
            >
              {style && (
                <Paragraph tone="accent" bold>
                  {style}
                </Paragraph>
              )}
              {facts.map((fact) => (
                <FactLine key={fact.text} fact={fact} />
              ))}
              {(isRoomy || !style) && <Paragraph tone="dim">{clan.line}</Paragraph>}
            </Box>
          </CardPanel>
        );
      })}
    </Box>
  );
}

/** The same for each, so that their pictures end level. */
const WORDS_ROWS = 9;

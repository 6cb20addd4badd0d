import { Box } from 'ink';
import { useState, type ReactNode } from 'react';
import { cycled } from '#engine/util/lists.js';
import { displayWidth } from '#terminal/width.js';
import { Frame, useBody } from '#ui/components/Frame.js';
import { Glossary } from '#ui/components/Glossary.js';
import { Paragraph } from '#ui/components/Paragraph.js';
import { Backdrop, ScenePicture } from '#ui/components/Picture.js';
import { ScrollPanel } from '#ui/components/ScrollPanel.js';
import { Column, selectedIf, Text } from '#ui/components/Text.js';
import type { HelpPage } from '#ui/gameScreen/helpPage.js';
import { BACK, DOWN, HELP, LEFT, NEXT, PREVIOUS, RIGHT, UP, type KeyHint } from '#ui/input/actions.js';
import { stepOf, useKeys } from '#ui/input/useKeys.js';
import type { HelpTopic } from '#ui/routes.js';
import { useServices } from '#ui/services.js';
import { isNarrow, isTall } from '#ui/windowSizes.js';
import { HELP_PAGES } from './pages.js';

/** As many columns of keys as fit. */
function KeyTable({ keys: listed }: Pick<HelpPage, 'keys'>): ReactNode {
  const { keymap } = useServices();
  const keys = listed.map((key): KeyHint => (Array.isArray(key) ? key : [key, key.does]));
  const keyWidth = Math.max(0, ...keys.map(([key]) => displayWidth(keymap.fullLabel(key)))) + 2;
  const doesWidth = Math.max(0, ...keys.map(([, does]) => does.length));
  return (
    <Box flexWrap="wrap" columnGap={2}>
      {keys.map(([key, does]) => (
        <Box key={does}>
          <Column width={keyWidth} tone="accent">
            {keymap.fullLabel(key)}
          </Column>
          <Column width={doesWidth} tone="dim">
            {does}
          </Column>
        </Box>
      ))}
    </Box>
  );
}

/** How a game is played, in a row of pictures. */
function Steps({ steps, width }: { steps: NonNullable<HelpPage['steps']>; width: number }): ReactNode {
  const body = useBody();
  const each = Math.floor((width + 2) / steps.length) - 2;
  return (
    <Box columnGap={2}>
      {steps.map(([scene, caption], index) => (
        <Box key={caption} width={each} flexDirection="column">
          <ScenePicture scene={scene} width={each} height={isTall(body) ? 8 : 6} />
          <Paragraph tone="accent">{`${index + 1}. ${caption}`}</Paragraph>
        </Box>
      ))}
    </Box>
  );
}

export function Help({ topic }: { topic: HelpTopic }): ReactNode {
  const { navigation } = useServices();
  const body = useBody();
  const [index, setIndex] = useState(HELP_PAGES.findIndex((each) => each.topic === topic));
  const page = HELP_PAGES[index];
  useKeys((press) => {
    if (press.is(HELP, BACK)) navigation.back();
    setIndex(HELP_PAGES.indexOf(cycled(HELP_PAGES, page, stepOf(press, [LEFT, PREVIOUS], [RIGHT, NEXT]))));
  });

  const tabs = HELP_PAGES.map(({ tab }) => (
    <Text key={tab} {...selectedIf(tab === page.tab, 'dim')}>
      {tab === page.tab ? `[${tab}]` : ` ${tab} `}
    </Text>
  ));
  const width = Math.min(body.width - 4, 96);
  return (
    <Frame
      title="How to play"
      prompt={
        isNarrow(body) ? (
          <>
            {tabs[index]}{' '}
            <Text tone="dim">
              page {index + 1} of {tabs.length}
            </Text>
          </>
        ) : (
          tabs
        )
      }
      keys={[
        [[LEFT, RIGHT], 'page'],
        [[UP, DOWN], 'scroll'],
        [BACK, 'back'],
      ]}
    >
      {isTall(body) && page.scene && <Backdrop scene={page.scene} />}
      <ScrollPanel
        key={index}
        flexGrow={isTall(body) && page.scene ? 0 : 1}
        title={
          <Text tone="accent" bold>
            {page.title}
          </Text>
        }
      >
        <Box width={width} alignSelf="center" flexDirection="column" rowGap={1}>
          {page.steps && <Steps steps={page.steps} width={width} />}
          {page.paragraphs.map((text) => (
            <Paragraph key={text}>{text}</Paragraph>
          ))}
          {page.glossary && (
            <Box flexDirection="column">
              <Glossary entries={page.glossary} />
            </Box>
          )}
          {page.keys.length > 0 && <KeyTable keys={page.keys} />}
        </Box>
      </ScrollPanel>
    </Frame>
  );
}

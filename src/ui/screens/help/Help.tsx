import { Box } from 'ink';
import { useState, type ReactNode } from 'react';
import { chunk, cycled } from '#engine/util/lists.js';
import { displayWidth } from '#terminal/width.js';
import { Frame, useBody } from '#ui/components/Frame.js';
import { Panel } from '#ui/components/Panel.js';
import { Backdrop } from '#ui/components/Picture.js';
import { Rows } from '#ui/components/Rows.js';
import type { HelpPage } from '#ui/gameScreen/helpPage.js';
import { useSelection } from '#ui/hooks/useSelection.js';
import { BACK, DOWN, HELP, LEFT, NEXT, PREVIOUS, RIGHT, UP, type KeyHint } from '#ui/input/actions.js';
import type { Keymap } from '#ui/input/keymap.js';
import { stepOf, useKeys } from '#ui/input/useKeys.js';
import type { HelpTopic } from '#ui/routes.js';
import { useServices } from '#ui/services.js';
import { rowWidth } from '#ui/text/layOut.js';
import { glossaryRows, wrapped } from '#ui/text/paragraph.js';
import { column, dim, DIM, joined, strong, type Row } from '#ui/text/row.js';
import { useTheme } from '#ui/theme/theme.js';
import { isTall } from '#ui/windowSizes.js';
import { HELP_PAGES } from './pages.js';

const GUTTER = 2;
const PANEL_UNDER_SCENE = 22;

function rowsOf({ paragraphs, glossary = [], keys: listed }: HelpPage, width: number, keymap: Keymap): Row[] {
  const keys = listed.map((key): KeyHint => (Array.isArray(key) ? key : [key, key.does]));
  // A column is as wide as its longest entry, with a gap after it, and there are as many as fit.
  const keyWidth = Math.max(0, ...keys.map(([key]) => displayWidth(keymap.fullLabel(key)))) + 2;
  const doesWidth = Math.max(0, ...keys.map(([, does]) => does.length));
  const columns = Math.max(1, Math.floor((width + GUTTER) / (keyWidth + doesWidth + GUTTER)));
  const keyRows = chunk(keys, columns).map((row) =>
    joined(
      row.map(([key, does]) => [
        column(keymap.fullLabel(key), keyWidth, { tone: 'accent' }),
        column(does, doesWidth, DIM),
      ]),
      ' '.repeat(GUTTER),
    ),
  );
  return [
    ...paragraphs.flatMap((text) => [...wrapped(text, width), '']),
    ...glossaryRows(glossary, width),
    ...keyRows,
  ];
}

export function Help({ topic }: { topic: HelpTopic }): ReactNode {
  const { navigation, keymap } = useServices();
  const { glyphs, showArt } = useTheme();
  const { width, height } = useBody();
  const [index, setIndex] = useState(HELP_PAGES.findIndex((each) => each.topic === topic));
  const page = HELP_PAGES[index];

  const textWidth = Math.min(width - 4, 96);
  const rows = rowsOf(page, textWidth, keymap);
  const sceneHeight = showArt && isTall({ height }) ? height - PANEL_UNDER_SCENE : 0;
  const visible = height - sceneHeight - 2;
  const [top, setTop] = useSelection(rows.length - visible + 1, visible - 1);
  useKeys((press) => {
    if (press.is(HELP, BACK)) navigation.back();
    const step = stepOf(press, [LEFT, PREVIOUS], [RIGHT, NEXT]);
    if (step === 0) return;
    setIndex(HELP_PAGES.indexOf(cycled(HELP_PAGES, page, step)));
    setTop(0);
  });

  const tabs = HELP_PAGES.map(({ tab }) =>
    tab === page.tab ? strong('accent', `[${tab}]`) : dim(` ${tab} `),
  );
  const below = rows.length - top - visible;
  const scroll: KeyHint[] = rows.length > visible ? [[[UP, DOWN], 'scroll']] : [];
  return (
    <Frame
      title="How to play"
      prompt={rowWidth(tabs) < width ? tabs : [tabs[index], dim(` page ${index + 1} of ${tabs.length}`)]}
      keys={[[[LEFT, RIGHT], 'page'], ...scroll, [BACK, 'back']]}
    >
      <Backdrop scene={page.scene} width={width} height={sceneHeight} />
      <Panel
        width={width}
        height={visible + 2}
        title={strong('accent', page.title)}
        footer={below > 0 && dim(`${glyphs.down} ${below} more`)}
        isCentered
      >
        <Box width={textWidth}>
          <Rows width={textWidth} rows={rows.slice(top, top + visible)} />
        </Box>
      </Panel>
    </Frame>
  );
}

import { Box } from 'ink';
import { useState, type ReactNode } from 'react';
import { chunk, cycled } from '../../../engine/util/lists.js';
import { displayWidth } from '../../../terminal/width.js';
import { Frame, useBody } from '../../components/Frame.js';
import { Panel } from '../../components/Panel.js';
import { Backdrop } from '../../components/Picture.js';
import { Rows } from '../../components/Rows.js';
import type { HelpPage } from '../../gameScreen/helpPage.js';
import { useSelection } from '../../hooks/useSelection.js';
import { BACK, DOWN, HELP, LEFT, NEXT, PREVIOUS, RIGHT, UP, type KeyHint } from '../../input/actions.js';
import type { Keymap } from '../../input/keymap.js';
import { stepOf, useKeys } from '../../input/useKeys.js';
import type { HelpTopic } from '../../routes.js';
import { useServices } from '../../services.js';
import { rowWidth } from '../../text/layOut.js';
import { glossaryRows, wrapped } from '../../text/paragraph.js';
import { column, dim, DIM, joined, strong, type Row } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';
import { HELP_PAGES } from './pages.js';

const TOPICS = Object.keys(HELP_PAGES) as HelpTopic[];
const GUTTER = 2;

function rowsOf({ paragraphs, glossary = [], keys }: HelpPage, width: number, keymap: Keymap): Row[] {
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

export function Help({ topic: first }: { topic: HelpTopic }): ReactNode {
  const { navigation, keymap } = useServices();
  const { glyphs, showArt } = useTheme();
  const { width, height } = useBody();
  const [topic, setTopic] = useState(first);
  const page = HELP_PAGES[topic];

  const textWidth = Math.min(width - 4, 96);
  const rows = rowsOf(page, textWidth, keymap);
  const sceneHeight = showArt && height >= 30 ? height - 22 : 0;
  const visible = height - sceneHeight - 2;
  const [top, setTop] = useSelection(rows.length - visible + 1, visible - 1);
  useKeys((press) => {
    if (press.is(HELP, BACK)) navigation.back();
    const turn = stepOf(press, [LEFT, PREVIOUS], [RIGHT, NEXT]);
    if (turn === 0) return;
    setTopic(cycled(TOPICS, topic, turn));
    setTop(0);
  });

  const tabs = TOPICS.map((id) =>
    id === topic ? strong('accent', `[${HELP_PAGES[id].tab}]`) : dim(` ${HELP_PAGES[id].tab} `),
  );
  const below = rows.length - top - visible;
  const scroll: KeyHint[] = rows.length > visible ? [[[UP, DOWN], 'scroll']] : [];
  return (
    <Frame
      title="How to play"
      prompt={
        rowWidth(tabs) < width
          ? tabs
          : [tabs[TOPICS.indexOf(topic)], dim(` page ${TOPICS.indexOf(topic) + 1} of ${TOPICS.length}`)]
      }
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

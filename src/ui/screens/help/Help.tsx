import { Box } from 'ink';
import { useState, type ReactNode } from 'react';
import { chunk, cycled } from '../../../engine/util/lists.js';
import { Frame, useBody, type KeyHint } from '../../components/Frame.js';
import { Panel } from '../../components/Panel.js';
import { Backdrop } from '../../components/Picture.js';
import { Rows } from '../../components/Rows.js';
import { useKeys } from '../../hooks/useKeys.js';
import { useSelection } from '../../hooks/useSelection.js';
import type { HelpTopic } from '../../routes.js';
import { useServices } from '../../services.js';
import { wrapped } from '../../text/layOut.js';
import { column, DIM, dim, joined, strong, type Row } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';
import { HELP_PAGES, type HelpPage } from './pages.js';

const TOPICS = Object.keys(HELP_PAGES) as HelpTopic[];
const TURNS: Record<string, 1 | -1> = { left: -1, shiftTab: -1, right: 1, tab: 1 };
const KEY_WIDTH = 11;
const KEY_COLUMN = 38;

function rowsOf({ paragraphs, keys }: HelpPage, width: number): Row[] {
  const keyRows = chunk(keys, Math.floor(width / KEY_COLUMN)).map((row) =>
    row.map(([key, action]) => [
      column(key, KEY_WIDTH, { tone: 'accent' }),
      column(action, KEY_COLUMN - KEY_WIDTH, DIM),
    ]),
  );
  return [...paragraphs.flatMap((text) => [...wrapped(text, width), '']), ...keyRows];
}

export function Help({ topic: first }: { topic: HelpTopic }): ReactNode {
  const { navigation } = useServices();
  const { glyphs, showArt } = useTheme();
  const { width, height } = useBody();
  const [topic, setTopic] = useState(first);
  const page = HELP_PAGES[topic];

  const textWidth = Math.min(width - 4, 96);
  const rows = rowsOf(page, textWidth);
  const sceneHeight = showArt && height >= 30 ? height - 22 : 0;
  const visible = height - sceneHeight - 2;
  const [top, setTop] = useSelection(rows.length - visible + 1, visible - 1);
  useKeys((key) => {
    if (['?', 'q', 'escape', 'enter'].includes(key)) navigation.back();
    if (!(key in TURNS)) return;
    setTopic(cycled(TOPICS, topic, TURNS[key]));
    setTop(0);
  });

  const tabs = TOPICS.map((id) =>
    id === topic ? strong('accent', `[${HELP_PAGES[id].tab}]`) : dim(` ${HELP_PAGES[id].tab} `),
  );
  const below = rows.length - top - visible;
  const scroll: KeyHint[] = rows.length > visible ? [[`${glyphs.up}/${glyphs.down}`, 'scroll']] : [];
  return (
    <Frame
      title="How to play"
      prompt={joined(tabs, ' ')}
      keys={[[`${glyphs.left}/${glyphs.right}`, 'page'], ...scroll, ['?', 'help off'], ['q', 'back']]}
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

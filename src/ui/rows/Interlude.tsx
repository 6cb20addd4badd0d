import { Box } from 'ink';
import type { ReactNode } from 'react';
import { clamp } from '#engine/util/lists.js';
import type { Result } from '#engine/util/schemas.js';
import { defeatScene, victoryScene, type Scene } from '../art/scenes.js';
import type { LogFeed } from '../components/CombatLog.js';
import { useBody } from '../components/Frame.js';
import type { Tone } from '../theme/palettes.js';
import { useTheme } from '../theme/theme.js';
import { isTall, isWide, type Area } from '../windowSizes.js';
import { CombatLog } from './CombatLog.js';
import { Panel } from './Panel.js';
import { wrapped } from './paragraph.js';
import { Backdrop } from './Picture.js';
import { centered, dim, type Row } from './row.js';
import { Rows } from './Rows.js';
import { usePages } from './usePages.js';

interface InterludeProps {
  scene: Scene;
  headline: string;
  tone: Tone;
  title: string;
  /** The text of the left panel, for a given width. */
  rows(width: number): Row[];
  /** The right panel, if that is not the log. The log takes its place when scrolled, and has its own in a wide window. */
  aside?(area: Area): ReactNode;
  feed: LogFeed;
}

export const RESULT_LOOKS: Record<Result, Pick<InterludeProps, 'scene' | 'tone'>> = {
  won: { scene: victoryScene, tone: 'ours' },
  lost: { scene: defeatScene, tone: 'theirs' },
};

const MIN_SCENE_HEIGHT = 4;
const MIN_PANEL_HEIGHT = 10;
const MIN_ASIDE_HEIGHT = 12;
/** Shares of the width: the log in a wide window, and the right panel, as the log or as something else. */
const WIDTH_SHARE = { ownLog: 0.3, log: 0.46, aside: 0.43 };
/** The panels take at least this share of the height. */
const PANEL_SHARE = 0.33;

/** The body of a pause in play: a gate, a victory, a defeat. The scene gets what the words leave. */
export function Interlude({ scene, headline, tone, title, rows, aside, feed }: InterludeProps): ReactNode {
  const { width, height } = useBody();
  const logWidth = aside && isWide({ width }) ? Math.floor(width * WIDTH_SHARE.ownLog) : 0;
  const asideWidth = Math.floor((width - logWidth) * (aside ? WIDTH_SHARE.aside : WIDTH_SHARE.log));
  const textWidth = width - logWidth - asideWidth;
  const text = rows(textWidth - 4);
  const headlines = wrapped(headline, width - 2, { tone, bold: true }).map(centered);
  const banner = isTall({ height }) ? ['', ...headlines, ''] : headlines;

  const room = height - banner.length;
  const wanted = clamp(
    text.length + 2,
    Math.max(aside ? MIN_ASIDE_HEIGHT : MIN_PANEL_HEIGHT, Math.floor(room * PANEL_SHARE)),
    room,
  );
  const panelHeight = useTheme().showArt && room - wanted >= MIN_SCENE_HEIGHT ? wanted : room;
  const [page, footer] = usePages(text, panelHeight - 2);
  const asidePanel = aside?.({ width: asideWidth, height: panelHeight });
  return (
    <>
      <Backdrop scene={scene} width={width} height={room - panelHeight} />
      <Rows width={width} rows={banner} />
      <Box>
        <Panel width={textWidth} height={panelHeight} title={dim(title)} footer={footer} padding={1}>
          <Rows width={textWidth - 4} rows={page} />
        </Panel>
        {logWidth > 0 && asidePanel}
        <CombatLog {...feed} title="Log" width={logWidth || asideWidth} height={panelHeight}>
          {logWidth > 0 ? undefined : asidePanel}
        </CombatLog>
      </Box>
    </>
  );
}

import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Records } from '../../../play/records/records.js';
import type { Area } from '../../components/Panel.js';
import { DicePanel, TotalsPanel } from './panels.js';
import { BeltsPanel, clanRows, ClansPanel, MetPanel, metRows, SkillPanel } from './progress.js';

const PANEL_HEIGHT = 9;
const LEAST_LIST = 6;

interface Page {
  name: string;
  height: number;
  panels: ReactNode;
}

/** The panels above the list of games: the player first, and as much more as fits. The rest are further pages. */
export function overviewPages({ width, height }: Area, records: Records, lost?: number[]): Page[] {
  const beltsWidth = width >= 76 ? 34 : 31;
  const totalsWidth = Math.round(width * 0.52);
  const metHeight = metRows(records, width).length + 2;
  const parts: Page[] = [
    {
      name: 'progress',
      height: PANEL_HEIGHT,
      panels: (
        <Box key="progress">
          <BeltsPanel width={beltsWidth} height={PANEL_HEIGHT} records={records} />
          <SkillPanel width={width - beltsWidth} height={PANEL_HEIGHT} lost={lost} />
        </Box>
      ),
    },
    {
      name: 'arts met',
      height: metHeight,
      panels: <MetPanel key="met" width={width} height={metHeight} records={records} />,
    },
    {
      name: 'wins and dice',
      height: PANEL_HEIGHT,
      panels: (
        <Box key="dice">
          <TotalsPanel width={totalsWidth} height={PANEL_HEIGHT} records={records} />
          <DicePanel width={width - totalsWidth} height={PANEL_HEIGHT} dice={records.dice} />
        </Box>
      ),
    },
  ];
  const clansHeight = clanRows(records, width).length + 2;
  if (records.clans.length > 0)
    parts.splice(1, 0, {
      name: 'clans',
      height: clansHeight,
      panels: <ClansPanel key="clans" width={width} height={clansHeight} records={records} />,
    });

  const pages: Page[] = [];
  for (const part of parts) {
    const last = pages.at(-1);
    if (!last || last.height + part.height > height - LEAST_LIST) pages.push(part);
    else Object.assign(last, { height: last.height + part.height, panels: [last.panels, part.panels] });
  }
  return pages;
}

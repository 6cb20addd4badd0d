import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Records } from '#play/records/records.js';
import type { Area } from '#ui/components/Panel.js';
import { DicePanel, TotalsPanel } from './panels.js';
import { AccuracyPanel, BeltsPanel, clanRows, ClansPanel, MetPanel, metRows } from './progress.js';

const PANEL_HEIGHT = 9;
const LEAST_LIST = 6;

interface Page {
  name: string;
  height: number;
  panels: ReactNode;
}

/** The panels above the list of games: the player first, and as much more as fits. The rest are further pages. */
export function overviewPages({ width, height }: Area, records: Records, accuracies?: number[]): Page[] {
  const beltsWidth = Math.max(34, Math.round(width * 0.52));
  const totalsWidth = Math.max(31, Math.round(width * 0.52));
  const metHeight = metRows(records, width).length + 2;
  const parts: Page[] = [
    {
      name: 'wins',
      height: PANEL_HEIGHT,
      panels: (
        <Box key="wins">
          <TotalsPanel width={totalsWidth} height={PANEL_HEIGHT} records={records} />
          <AccuracyPanel width={width - totalsWidth} height={PANEL_HEIGHT} accuracies={accuracies} />
        </Box>
      ),
    },
    {
      name: 'belts and dice',
      height: PANEL_HEIGHT,
      panels: (
        <Box key="belts">
          <BeltsPanel width={beltsWidth} height={PANEL_HEIGHT} records={records} />
          <DicePanel width={width - beltsWidth} height={PANEL_HEIGHT} dice={records.dice} />
        </Box>
      ),
    },
    {
      name: 'arts met',
      height: metHeight,
      panels: <MetPanel key="met" width={width} height={metHeight} records={records} />,
    },
  ];
  const clansHeight = clanRows(records, width).length + 2;
  if (records.clans.length > 0)
    parts.splice(2, 0, {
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

import { Box } from 'ink';
import type { ReactNode } from 'react';
import { chunk } from '#engine/util/lists.js';
import type { Records } from '#play/records/records.js';
import { useBody } from '#ui/components/Frame.js';
import { isTall, type Area } from '#ui/windowSizes.js';
import { AccuracyPanel, BeltsPanel, ClansPanel, DicePanel, MetPanel, TotalsPanel } from './panels.js';

export const PANELS_HEIGHT = 9;

const OVERVIEW_PAGES = ['wins', 'belts and dice', 'arts met', 'clans'] as const;
export type OverviewPage = (typeof OVERVIEW_PAGES)[number];

/** The pages that are on show together. A tall window has room for two at a time. */
export function overviewPages(body: Area, records?: Records): OverviewPage[][] {
  const pages = OVERVIEW_PAGES.filter((page) => page !== 'clans' || records?.clans.length);
  return chunk(pages, isTall(body) ? 2 : 1);
}

interface OverviewProps {
  page: OverviewPage;
  records: Records;
  accuracies?: number[];
}

/** One page of the panels above the list of games. */
export function Overview({ page, records, accuracies }: OverviewProps): ReactNode {
  const width = Math.max(32, Math.round(useBody().width * 0.52));
  if (page === 'arts met') return <MetPanel records={records} />;
  if (page === 'clans') return <ClansPanel records={records} />;
  return (
    <Box height={PANELS_HEIGHT} flexShrink={0}>
      {page === 'wins' ? (
        <TotalsPanel width={width} records={records} />
      ) : (
        <BeltsPanel width={width} records={records} />
      )}
      {page === 'wins' ? <AccuracyPanel accuracies={accuracies} /> : <DicePanel dice={records.dice} />}
    </Box>
  );
}

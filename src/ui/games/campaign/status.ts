import type { Run } from '../../../engine/games/campaign/model.js';
import { castlesOn } from '../../../engine/games/campaign/road.js';
import type { CampaignTypes } from '../../../engine/games/campaign/types.js';
import { counted } from '../../../narration/words.js';
import { oddsStatus } from '../../table/GameFrame.js';
import type { Table } from '../../table/view.js';
import type { Row } from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';

export function runStatus(table: Table<CampaignTypes>, isMarching: boolean = false): Row[] {
  const run = table.moment.state;
  // Before a fork, there is no one castle to give the odds of.
  const hasCastle = castlesOn(run, run.leg + Number(isMarching))?.length === 1;
  const label = isMarching ? 'next castle' : 'castle';
  return [
    run.hard ? 'no retry' : counted(run.retries, 'retry', 'retries'),
    hasCastle && oddsStatus(table, label),
  ];
}

export function runSubtitle({ rules, belt }: Run, rest: string, glyphs: Glyphs): string {
  return rules.hasBelts ? `${belt} ${glyphs.dot} ${rest}` : rest;
}

import type { CampaignTypes } from '../../../engine/campaign/model.js';
import { counted } from '../../../narration/words.js';
import type { Row } from '../../text/row.js';
import { oddsStatus } from '../GameFrame.js';
import type { Table } from '../view.js';

export function runStatus(table: Table<CampaignTypes>, label: string = 'castle'): Row[] {
  const run = table.moment.state;
  return [run.hard ? 'hard' : counted(run.retries, 'retry', 'retries'), oddsStatus(table, label)];
}

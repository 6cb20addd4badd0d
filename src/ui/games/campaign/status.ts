import type { Run } from '../../../engine/games/campaign/model.js';
import { castlesOn } from '../../../engine/games/campaign/road.js';
import type { CampaignTypes } from '../../../engine/games/campaign/types.js';
import { parFigure } from '../../../narration/games/battle/measure.js';
import { counted } from '../../../narration/words.js';
import { oddsStatus } from '../../table/GameFrame.js';
import type { Table } from '../../table/view.js';
import { dim, type Row } from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';
import { lanternsRow, parStatus } from '../battle/lanterns.js';

export function runStatus(table: Table<CampaignTypes>, glyphs: Glyphs, isMarching: boolean = false): Row[] {
  const run = table.moment.state;
  // Before a fork, there is no one castle to give the odds of.
  const hasCastle = castlesOn(run, run.leg + Number(isMarching))?.length === 1;
  if (!run.rules.hasLanterns) {
    const retries = run.retries === 0 ? 'no retry' : counted(run.retries, 'retry', 'retries');
    return [retries, hasCastle && oddsStatus(table, isMarching ? 'next castle' : 'castle')];
  }

  const par = table.odds?.advice?.par;
  const isOnRoad = hasCastle && run.step.phase !== 'battle' && run.step.phase !== 'over';
  return [
    [dim('lanterns '), lanternsRow(run.lanterns, run.mostLanterns, glyphs)],
    isOnRoad && table.odds && parStatus(par === undefined ? undefined : parFigure(par)),
  ];
}

export function runSubtitle({ rules, belt, dan }: Run, ...rest: string[]): string[] {
  return rules.hasBelts ? [dan ? `dan ${dan}` : belt, ...rest] : rest;
}

import type { Run } from '#engine/games/campaign/model.js';
import { castleAhead, castlesOn } from '#engine/games/campaign/road.js';
import type { CampaignTypes } from '#engine/games/campaign/types.js';
import type { GameScreen } from '#ui/gameScreen/view.js';
import { dim, type Row } from '#ui/rows/row.js';
import type { Glyphs } from '#ui/theme/glyphs.js';
import { lanternsRow } from './lanterns.js';

export function runStatus(screen: GameScreen<CampaignTypes>, glyphs: Glyphs): Row[] {
  const run = screen.moment.state;
  return [!run.hidesLanterns && [dim('Lanterns '), lanternsRow(run.lanterns, run.mostLanterns, glyphs)]];
}

export function runSubtitle({ belt, dan }: Run, ...rest: string[]): string[] {
  return [dan ? `dan ${dan}` : `${belt} belt`, ...rest];
}

/** Where the team is bound, or before a fork, how far it has come. */
export function whereabouts(run: Run): string {
  return castlesOn(run, run.leg).length === 1
    ? `to ${castleAhead(run).map.name}`
    : `castle ${run.leg + 1} of ${run.forks.length}`;
}

import { afterBoon, barTo } from '../../../engine/games/campaign/boons.js';
import type { CampaignTypes, Run } from '../../../engine/games/campaign/model.js';
import { castlesOn } from '../../../engine/games/campaign/road.js';
import { counted, percent, points } from '../../../narration/words.js';
import { oddsStatus } from '../../table/GameFrame.js';
import type { Table } from '../../table/view.js';
import { dim, DIM, rightColumn, toneOfChange, type Row } from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';
import type { TeamMember } from '../battle/teamParts.js';

const BARS = { performance: 'too low', ability: 'too low', knows: 'has it', full: 'full' };

/** While a boon waits, each ninja shows what taking it would do: to her, and once Sensei is asked, to the odds. */
export function roadMembers({ moment, odds, hint }: Table<CampaignTypes>, glyphs: Glyphs): TeamMember[] {
  const { team, step } = moment.state;
  const { chance: now, choices = [] } = odds?.advice ?? {};
  return team.map((ninja) => {
    const member = { ninja, fullAbility: ninja.ability, isAvailable: true };
    if (step.phase !== 'tile') return member;
    const bar = barTo(ninja, step.boon);
    if (bar) return { ...member, isAvailable: false, status: dim(BARS[bar]) };
    const chance = choices.find(({ move }) => move.type === 'giveTile' && move.ninja === ninja.id)?.chance;
    const effect =
      typeof chance === 'number' && typeof now === 'number'
        ? rightColumn(percent(chance, 1), 7, { tone: toneOfChange(Number(points(chance - now))) })
        : rightColumn(glyphs.ellipsis, 7, DIM);
    const becomes = afterBoon(ninja, step.boon);
    const isChanged = !step.boon.recruit && (step.boon.performance || step.boon.ability);
    return { ...member, becomes: isChanged ? becomes : undefined, status: odds && hint && effect };
  });
}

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

export function runSubtitle({ belt }: Run, rest: string, glyphs: Glyphs): string {
  return belt === 'white' ? rest : `${belt} ${glyphs.dot} ${rest}`;
}

import type { ReactNode } from 'react';
import type { CampaignMove } from '../../../engine/games/campaign/model.js';
import { afterBoon, barTo } from '../../../engine/games/campaign/rules/boons.js';
import type { CampaignTypes } from '../../../engine/games/campaign/types.js';
import { percent, points } from '../../../narration/words.js';
import type { Area } from '../../components/Panel.js';
import { takesClicks } from '../../table/controls.js';
import type { Table } from '../../table/view.js';
import { dim, tint, toneOfChange } from '../../text/row.js';
import { Team } from '../battle/Team.js';
import type { TeamMember } from '../battle/teamParts.js';

const BARS = { performance: 'too low', ability: 'too low', knows: 'has it', full: 'full' };

/** While a boon waits, each ninja shows what taking it would do to her, and once Sensei is asked, to any odds. */
function roadMembers({ moment, odds, hint }: Table<CampaignTypes>): TeamMember[] {
  const { team, step } = moment.state;
  const { chance: now, choices = [] } = odds?.advice ?? {};
  return team.map((ninja) => {
    const member = { ninja, fullAbility: ninja.ability, isAvailable: true };
    if (step.phase !== 'tile' || step.takers.length === 0) return member;
    if (!step.takers.includes(ninja.id))
      return { ...member, isAvailable: false, status: dim(BARS[barTo(ninja, step.boon) ?? 'full']) };

    const chance = choices.find(({ move }) => move.type === 'giveTile' && move.ninja === ninja.id)?.chance;
    const status =
      hint &&
      typeof chance === 'number' &&
      typeof now === 'number' &&
      tint(toneOfChange(Number(points(chance - now))), percent(chance, 1));
    const isChanged = !step.boon.recruit && (step.boon.performance || step.boon.ability);
    return { ...member, becomes: isChanged ? afterBoon(ninja, step.boon) : undefined, status };
  });
}

interface RoadTeamProps extends Area {
  table: Table<CampaignTypes>;
  /** The move under the cursor. */
  choice?: CampaignMove;
}

export function RoadTeam({ table, choice, ...area }: RoadTeamProps): ReactNode {
  const isGiving = table.moment.state.step.phase === 'tile';
  return (
    <Team
      {...area}
      members={roadMembers(table)}
      chosen={choice?.type === 'giveTile' ? choice.ninja : undefined}

      onPick={isGiving && takesClicks(table) ? (ninja) => table.play({ type: 'giveTile', ninja }) : undefined}
    />
  );
}

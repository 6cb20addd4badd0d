import { isStanding } from '#engine/games/battle/fighter.js';
import type { Battle } from '#engine/games/battle/model.js';
import { ninjaById } from '#engine/games/battle/queries.js';
import { dim, strong, tint } from '#ui/rows/row.js';
import { chanceSpan, type Focus } from './focus.js';
import type { OthersOnBoard } from './othersOnBoard.js';
import type { TeamMember } from './teamParts.js';

/** The team, with each ninja's chance in the section in focus. `pencilled` are those whose move is only imagined. */
export function membersOf(
  battle: Battle,
  { section, showsOdds }: Focus,
  pencilled: number[] = [],
  owners: OthersOnBoard['owners'] = {},
): TeamMember[] {
  return battle.team.map((ninja) => {
    const isAvailable = isStanding(ninja) && !battle.sent.includes(ninja.id);
    const spent = pencilled.includes(ninja.id) ? tint('accent', 'pencil') : dim('sent');
    const away = isStanding(ninja) ? spent : tint('theirs', 'fallen');
    const odds =
      showsOdds && !battle.sections[section].playerOwns && chanceSpan(battle, { ninja: ninja.id, section });
    const owner = owners[ninja.id];
    return {
      ninja,
      fullAbility: ninjaById(battle.originalTeam, ninja.id).ability,
      isAvailable,
      status: isAvailable ? odds : away,
      owner: owner && (owner.isViewer ? strong('ours', 'you') : dim(owner.name)),
    };
  });
}

import { isStanding } from '../../../engine/games/battle/duel.js';
import { parseTeam } from '../../../engine/games/battle/fighters.js';
import { QUEST_LIMITS, type Battle } from '../../../engine/games/battle/model.js';
import type { QuestTypes } from '../../../engine/games/quest/quest.js';
import type { Lesson } from '../../narrator.js';

const FIRST_DAY = [
  'Move. Press Right to reach section 1 2, where one opponent waits. Enter sends Kaede in.',
  "Duel. Yours strikes first, and each blow takes its performance from the other's ability. Now pick another fight.",
  'Claim. Beat everyone in a section and it is yours; all nine win the game. Send Sora to an empty one: it is free.',
  "Odds. Each section shows this ninja's exact chance to claim it, and the top line your chance to win. Pick a good one.",
  'Ask. Press s and I will show you the best move, and why. Enter plays it.',
  'Heal. Wounds show in the Ability bars. Send Hana, the last today, and watch them fill overnight.',
];

/** What Sensei says at each point of the lesson. It holds whatever the player has chosen to do. */
function coach(battle: Battle): string {
  if (battle.result)
    return 'That is the whole game. Tactics and The Shadow Road build on it: q for the menu.';
  const hasFought =
    battle.team.some((ninja) => !isStanding(ninja)) ||
    battle.sections.some((section, index) => section.numOpponents < battle.map.sections[index]);
  if (!hasFought && battle.sent.length > 0)
    return 'Nobody has fought yet. Move with the arrows to a section that has an opponent, then press Enter.';
  if (battle.day === 1) return FIRST_DAY[battle.sent.length];
  return 'Everyone standing has healed; the fallen stay down. You know it all now. Claim the rest, or q for the menu.';
}

export const firstSteps: Lesson<QuestTypes> = {
  title: 'Lesson',
  tagline: 'Learn by playing, with Sensei',
  duration: '2 min',
  // With this seed the first opponent wounds ninja 1 and loses, so there is a duel to watch and a wound to heal.
  seed: 'first-steps',
  setup: {
    map: { name: 'Lesson', sections: [0, 1, 1, 1, 0, 2, 0, 1, 3] },
    team: parseTeam('11/30,16/24,22/20,14/26,26/22,19/28', QUEST_LIMITS),
  },
  coach,
};

import { DEFAULT_MAP, loadMap, portableName } from '#engine/games/battle/content/maps.js';
import { formatFighters } from '#engine/games/battle/fighters.js';
import { sectionName } from '#engine/games/battle/grid.js';
import type { QuestTypes } from '#engine/games/quest/quest.js';
import type { Narrator } from '#narration/narrator.js';
import { battleQuestion, DUEL_RULE, tellBattle } from '../battle/events.js';
import { battleReason } from '../battle/reason.js';
import { battleReviewSummary } from '../battle/review.js';
import { firstSteps } from './lesson.js';

export const questNarrator: Narrator<QuestTypes> = {
  id: 'quest',
  title: 'Ninja Quest',
  tagline: 'The classic: six ninjas claim a map, duel by duel',
  duration: '5 min',
  group: 'Start here',
  lessons: [firstSteps],
  defaultOptions: () => ({ map: loadMap(DEFAULT_MAP) }),
  rules: [
    'Claim all nine sections before all six ninjas fall.',
    'Each day, every ninja still standing is sent to one section, in turn. Beat all its opponents to claim it. An empty section needs only a visit, and going to one you own passes the turn.',
    DUEL_RULE,
    "Opponents' scores are drawn from 1-30 as they step up. Wounds carry from duel to duel and heal overnight. The fallen, on either side, never return.",
  ],
  tell: tellBattle,
  prompt: battleQuestion,
  answer: (move) => (move.type === 'send' ? sectionName(move.section) : 'end'),
  reason: battleReason,
  flags: ({ setup }) => ['--map', portableName(setup.map), '--team', formatFighters(setup.team)],
  verdict: battleReviewSummary,
  sequel: () => ({ title: 'try Tactics', game: 'tactics', given: { belt: 'green' } }),
};

import { beltAbove } from '#engine/belts.js';
import { DEFAULT_MAP, loadMap, portableName } from '#engine/games/battle/content/maps.js';
import { formatFighters } from '#engine/games/battle/fighters.js';
import { sectionName } from '#engine/games/battle/grid.js';
import { TEAM_SIZE } from '#engine/games/battle/model.js';
import type { TacticsTypes } from '#engine/games/tactics/tactics.js';
import type { Narrator } from '#narration/narrator.js';
import { battleQuestion, DUEL_RULE, tellBattle } from '../battle/events.js';
import { describeMove } from '../battle/names.js';
import { battleReason } from '../battle/reason.js';
import { battleReviewSummary } from '../battle/review.js';
import { TACTICS_LESSONS } from './lessons.js';

export const tacticsNarrator: Narrator<TacticsTypes> = {
  id: 'tactics',
  title: 'Tactics',
  tagline: 'Like Ninja Quest, but you choose who fights where',
  duration: '4 min',
  group: 'Go deeper',
  lessons: TACTICS_LESSONS,
  defaultOptions: (belt = 'white') => (belt === 'white' ? { map: loadMap(DEFAULT_MAP) } : { belt }),
  belts: {
    white: 'Pick the right ninja for each fight',
    green: 'Ground you hold helps; a few have powers',
    brown: 'More powers, and no move to spare',
    black: 'The whole map, in two days',
  },
  rules: [
    'Claim every section before the days run out. You lose once the open sections outnumber your moves.',
    'Each ninja has one move a day, and you pick the order. It fights the guards (scores 1-30, unknown until they step up), then the captain, whose scores you can see. You may end a day early.',
    DUEL_RULE,
    'Wounds carry from duel to duel and heal overnight. The fallen never return, but a captain meets each challenger at full ability.',
  ],
  tell: tellBattle,
  prompt: (battle) => `${battleQuestion(battle)} (ninja row column, hint, or end)`,
  answer: (move) => (move.type === 'send' ? `${move.ninja} ${sectionName(move.section)}` : 'end'),
  describe: describeMove,
  reason: battleReason,
  flags: ({ setup: { map, days, team, captains, belt } }) =>
    team.length < TEAM_SIZE
      ? undefined
      : [
          ...(belt ? ['--belt', belt] : []),
          ...['--map', portableName(map), '--days', String(days)],
          ...['--team', formatFighters(team), '--captains', formatFighters(captains)],
        ],
  verdict: battleReviewSummary,
  sequel({ belt }, outcome) {
    if (outcome !== 'won') return undefined;
    const next = beltAbove(belt);
    return next
      ? { title: `${next} belt`, game: 'tactics', given: { belt: next } }
      : { title: 'try the Road', game: 'campaign', given: { belt: 'green', hard: false } };
  },
};

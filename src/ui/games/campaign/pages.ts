import type { Run } from '../../../engine/games/campaign/model.js';
import type { Action, KeyHint } from '../../input/actions.js';

export const ROAD_MAP: Action = { name: 'map', does: 'see the whole road', keys: ['m'] };
export const TEAM_PAGE: Action = { name: 'team', does: 'see arts and relics', keys: ['i'] };

export function pageKeys({ rules, team }: Run): KeyHint[] {
  return [[ROAD_MAP, 'map'], ...(rules.hasClans && team.length > 0 ? [[TEAM_PAGE, 'team'] as KeyHint] : [])];
}

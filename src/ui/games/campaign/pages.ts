import type { Run } from '../../../engine/games/campaign/model.js';
import { DETAILS, type Action, type KeyHint } from '../../input/actions.js';

export const ROAD_MAP: Action = { name: 'map', does: 'see the whole road', keys: ['m'] };
export function pageKeys({ rules, team }: Run): KeyHint[] {
  return [[ROAD_MAP, 'map'], ...(rules.hasClans && team.length > 0 ? [[DETAILS, 'team'] as KeyHint] : [])];
}

import { DETAILS_KEY } from '#ui/components/Frame.js';
import type { Action, KeyHint } from '#ui/input/actions.js';

export const ROAD_MAP: Action = { name: 'map', does: 'see the whole road', keys: ['m'] };
export const PAGE_KEYS: KeyHint[] = [DETAILS_KEY, [ROAD_MAP, 'map']];

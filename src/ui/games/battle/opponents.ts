import type { Role } from '#engine/games/battle/effects/roles.js';
import type { Section } from '#engine/games/battle/model.js';
import type { Bitmap } from '#ui/art/bitmap.js';
import { dressed } from '#ui/art/figures.js';
import { asTheirs, spriteAt, type Pose, type SpriteSize } from '#ui/art/sprites.js';

export type Rank = 'guard' | 'captain' | Role;

export function rankOf({ captain }: Section): Rank {
  return captain ? (captain.role ?? 'captain') : 'guard';
}

export function opponentFigure(rank: Rank, pose: Exclude<Pose, 'cheer'>, size?: SpriteSize): Bitmap {
  if (rank === 'captain') return asTheirs(spriteAt(`captain-${pose}`, size));
  return asTheirs(dressed(pose, size, {}, rank === 'guard' ? undefined : `role-${rank}`));
}

import type { Scene } from '#ui/art/scenes.js';
import { duelScene } from './duel/duelScene.js';
import { plotPicture, type Plot } from './grid/plot.js';
import type { Rank } from './opponents.js';

// The pictures with which the help of the battle games opens.

const SECTION: Plot = { section: 4, isOurs: false, isSelected: false, isShut: false, guards: 0, banner: 0 };

export function sectionScene(plot: Partial<Plot>): Scene {
  return (width, height) => plotPicture({ ...SECTION, ...plot }, width, height);
}

export function blowScene(rank: Rank): Scene {
  return (width, height) =>
    duelScene(width, height, {
      sky: 'night',
      ninja: { look: 0, pose: 'strike' },
      opponent: { rank, pose: 'stand' },
    });
}

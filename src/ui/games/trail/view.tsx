import type { ReactNode } from 'react';
import type { TrailTypes } from '../../../engine/games/trail/model.js';
import { trailScene } from '../../art/scenes.js';
import { TUMBLE_FRAMES } from '../../components/Die.js';
import { FRAMES_PER_HOP } from '../../hooks/playhead.js';
import { ACT } from '../../input/actions.js';
import { FORTUNE_FILES, type GameView, type Table } from '../../table/view.js';
import { PlayerSetup } from './PlayerSetup.js';
import { ScoresReview } from './ScoresReview.js';
import { TrailBoard } from './TrailBoard.js';
import { TrailEnding } from './TrailEnding.js';

function Board({ table }: { table: Table<TrailTypes> }): ReactNode {
  const { finisher } = table.moment.state;
  return finisher === undefined ? (
    <TrailBoard table={table} />
  ) : (
    <TrailEnding table={table} finisher={finisher} />
  );
}

export const trailView: GameView<TrailTypes> = {
  isSetUp: (given) => given.names !== undefined,
  Setup: PlayerSetup,
  files: FORTUNE_FILES,
  beatOf(event, before) {
    if (event.type === 'rolled') return { lead: TUMBLE_FRAMES, hold: 3 };
    if (event.type === 'moved')
      return { lead: (event.space - before.boardSpace[event.player]) * FRAMES_PER_HOP };
    // A roll's event stays on show until the next roll, so it needs no time of its own.
    return event.type === 'finished' ? { lead: 6 } : {};
  },
  Board,
  Review: ScoresReview,
  help: { tab: 'Trail', scene: trailScene, keys: [[ACT, 'roll']] },
};

import { useState, type ReactNode } from 'react';
import type { TrailTypes } from '../../../engine/games/trail/model.js';
import { clamp } from '../../../engine/util/lists.js';
import { trailResults } from '../../../narration/games/trail/narrator.js';
import { counted } from '../../../narration/words.js';
import { finishScene } from '../../art/scenes.js';
import { DOWN, UP } from '../../input/actions.js';
import { stepOf, useKeys } from '../../input/useKeys.js';
import { GameFrame } from '../../table/GameFrame.js';
import { Interlude } from '../../table/Interlude.js';
import type { Table } from '../../table/view.js';
import { wrapped } from '../../text/layOut.js';
import { dim, SELECTED } from '../../text/row.js';
import { seatsByScore, Standings } from './Standings.js';

export function TrailEnding({ table, finisher }: { table: Table<TrailTypes>; finisher: number }): ReactNode {
  const trail = table.moment.state;
  const [finished, reached, highest] = trailResults(trail, finisher);

  // With twenty players the standings do not fit, so the arrows walk down them.
  const [place, setPlace] = useState(0);
  useKeys((press) => setPlace(clamp(place + stepOf(press, [UP], [DOWN]), 0, trail.names.length - 1)));

  return (
    <GameFrame table={table} status={[counted(trail.round, 'round')]}>
      <Interlude
        scene={finishScene}
        headline={finished}
        tone="accent"
        title="Results"
        rows={(width) => [
          '',
          ...wrapped(reached, width, { tone: 'ours', bold: true }),
          dim(`with a last roll of ${trail.roll?.face}`),
          '',
          ...wrapped(highest, width, SELECTED),
        ]}
        aside={(area) => (
          <Standings {...area} trail={trail} spaces={trail.boardSpace} current={seatsByScore(trail)[place]} />
        )}
        feed={table.feed}
      />
    </GameFrame>
  );
}

import { useState, type ReactNode } from 'react';
import type { Trail } from '#engine/games/trail/model.js';
import { playersOf } from '#engine/players.js';
import { clamp } from '#engine/util/lists.js';
import { counted } from '#narration/words.js';
import { playerFigure } from '#ui/art/figures.js';
import { lanternScene } from '#ui/art/scenes.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import { DOWN, UP } from '#ui/input/actions.js';
import { stepOf, useKeys } from '#ui/input/useKeys.js';
import { Interlude } from '#ui/rows/Interlude.js';
import type { Row } from '#ui/rows/row.js';
import { RowGameFrame } from '#ui/rows/RowFrame.js';
import { seatsByScore, Standings } from './Standings.js';

interface WalkEndingProps {
  trail: Trail;
  /** The seats that are shown cheering. */
  winners: number[];
  headline: string;
  rows(width: number): Row[];
}

export function WalkEnding({ trail, winners, headline, rows }: WalkEndingProps): ReactNode {
  const screen = useGameScreen();
  const seats = seatsByScore(trail);
  const cheering = lanternScene(
    winners.map((seat) => (size) => playerFigure(seat, 'cheer', size, playersOf(trail)[seat].belt)),
  );
  // With twenty players the standings do not fit, so the arrows walk down them.
  const [place, setPlace] = useState(0);
  useKeys((press) => setPlace(clamp(place + stepOf(press, [UP], [DOWN]), 0, seats.length - 1)));

  return (
    <RowGameFrame status={[counted(trail.round, 'round')]}>
      <Interlude
        scene={cheering}
        headline={headline}
        tone="accent"
        title="Results"
        rows={rows}
        aside={(area) => (
          <Standings {...area} trail={trail} spaces={trail.boardSpace} current={seats[place]} />
        )}
        feed={screen.feed}
      />
    </RowGameFrame>
  );
}

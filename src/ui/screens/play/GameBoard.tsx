import type { ReactNode } from 'react';
import { views } from '../../games/list.js';
import { GameScreenContext } from '../../table/screenContext.js';
import type { Table } from '../../table/view.js';

/** Draws whichever game this is, and lets everything inside it call `useGameScreen`. */
export function GameBoard({ screen }: { screen: Table }): ReactNode {
  const { Board } = views[screen.save.game];
  return (
    <GameScreenContext value={screen}>
      <Board />
    </GameScreenContext>
  );
}

import type { ReactNode } from 'react';
import { views } from '#ui/games/list.js';
import { GameScreenContext } from '#ui/gameScreen/screenContext.js';
import type { GameScreen } from '#ui/gameScreen/view.js';

/** Draws whichever game this is, and lets everything inside it call `useGameScreen`. */
export function GameBoard({ screen }: { screen: GameScreen }): ReactNode {
  const { Board } = views[screen.save.game];
  return (
    <GameScreenContext value={screen}>
      <Board />
    </GameScreenContext>
  );
}

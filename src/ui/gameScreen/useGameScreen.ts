import { createContext, useContext } from 'react';
import type { GameTypes } from '#engine/types.js';
import type { GameScreen } from './view.js';

export const GameScreenContext = createContext<GameScreen | undefined>(undefined);

/** The game that is being drawn. A game's own components say which game they are for. */
export function useGameScreen<T extends GameTypes = GameTypes>(): GameScreen<T> {
  const screen = useContext(GameScreenContext);
  if (!screen) throw new Error('Only what is inside a GameBoard has a game to draw.');
  return screen as GameScreen<T>;
}

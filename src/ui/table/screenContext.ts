import { createContext, useContext } from 'react';
import type { GameTypes } from '../../engine/types.js';
import type { Table } from './view.js';

export const GameScreenContext = createContext<Table | undefined>(undefined);

/** The game that is being drawn. A game's own components say which game they are for. */
export function useGameScreen<T extends GameTypes = GameTypes>(): Table<T> {
  const table = useContext(GameScreenContext);
  if (!table) throw new Error('Only what is inside a GameBoard has a game to draw.');
  return table as Table<T>;
}

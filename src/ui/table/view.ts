import type { ReactNode } from 'react';
import type { Advice } from '../../engine/advice.js';
import type { GameTypes } from '../../engine/game.js';
import type { SavedGame } from '../../saves/format.js';
import type { LogFeed } from '../components/CombatLog.js';
import type { KeyHint } from '../components/Frame.js';
import type { Beat, Moment } from '../hooks/playhead.js';
import type { Destination } from '../routes.js';
import type { Row } from '../text/row.js';

/** All that a game's view is given. Play and replay each lay their own. */
export interface Table<T extends GameTypes = GameTypes> {
  title: string;
  save: SavedGame;
  moment: Omit<Moment<T>, 'landed'>;
  /** Keys act on this, since they first bring the screen up to it. */
  latest: T['state'];
  isAnimating: boolean;
  /** False in a replay, and once the game is over. */
  canMove: boolean;
  /** Absent if the player has hidden the odds. */
  odds?: { advice?: Advice<T['move']> };
  /** Sensei's move, once known, for the cursor to go to. `request` is new each time the player asks. */
  hint?: { request: object; move?: T['move'] };
  feed: LogFeed;
  /** Short warnings for the header, such as "practice". */
  marks: Row[];
  /** These replace the view's own bottom lines. */
  footer: { prompt?: Row; keys?: KeyHint[] };
  play(move: T['move']): void;
}

export interface GameView<T extends GameTypes = GameTypes> {
  beatOf(event: T['event'], before: T['state']): Beat;
  Board(props: { table: Table<T> }): ReactNode;
  /** Where "play again" leads. */
  again(setup: T['setup'], seed: string, keepsPlayers: boolean): Destination;
}

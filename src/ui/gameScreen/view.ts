import type { ReactNode } from 'react';
import type { Advice } from '#engine/advice.js';
import type { GameTypes } from '#engine/types.js';
import type { Mode } from '#play/matches/mode.js';
import type { SaveMetadata } from '#play/matches/plan.js';
import type { CursorAndPencil } from '#play/room/presence.js';
import type { SavedGame } from '#saves/format.js';
import type { Scene } from '../art/scenes.js';
import type { LogFeed } from '../components/CombatLog.js';
import type { MenuEntry } from '../components/Menu.js';
import type { BottomLines } from '../components/pinned.js';
import type { EventTiming } from '../hooks/gameState/playhead.js';
import type { GameState } from '../hooks/gameState/useGameState.js';
import type { Action, KeyHint } from '../input/actions.js';
import type { HelpPage } from './helpPage.js';

/** The other people at a hosted table. */
export interface OtherPlayers<T extends GameTypes = GameTypes> {
  /** The viewer's own, in a game of several seats. */
  seat?: number;

  forbidsHints?: boolean;
  others: (CursorAndPencil<T['move']> & { name: string })[];
  /** Nothing, if the move is anyone's. */
  ownerOf(move: T['move']): { name: string; isViewer: boolean } | undefined;
  /** Shows the others the viewer's own cursor and pencil. */
  show(cursorAndPencil: CursorAndPencil<T['move']>): void;
  /** Tells everyone what the viewer would choose. */
  point(choice: string): void;
}

export interface Footer extends Partial<BottomLines> {
  /** Those that follow the board's own keys. */
  commonKeys?: KeyHint[];
}

/** The game's state, with what the screen around the board adds to it. */
export interface GameScreen<T extends GameTypes = GameTypes> extends GameState<T> {
  title: string;
  mode: Mode;
  /** False in a replay, and once the game is over. */
  canMove: boolean;
  /** Absent if the player has hidden the odds. */
  odds?: { advice?: Advice<T['move']> };
  /** Sensei's move, once known, for the cursor to go to. `request` is new each time the player asks. */
  hint?: { request: object; move?: T['move'] };
  feed: LogFeed;
  otherPlayers?: OtherPlayers<T>;
  /** Whom the game is waiting for, or how far the rivals are. It takes the place of the goal and the seed. */
  aside?: ReactNode;
  /** Short warnings for the header, such as "practice". */
  badges: ReactNode[];
  /** For an ending: who had help. */
  remarks?: string[];
  /** These replace the view's own bottom lines. */
  footer: Footer;
}

export interface SetupProps<T extends GameTypes> {
  given: Partial<T['options']>;
  /** Opens the page for the seed and any files. `OPTIONS` does that too. */
  optionsEntry: MenuEntry;
  /** `kept` are those of the answers that "play again" may keep, as it may keep flags. */
  start(options: T['options'], kept?: Partial<T['options']>, metadata?: SaveMetadata): void;
}

export interface OptionalFile<T extends GameTypes = GameTypes> {
  label: string;
  read(path: string): Partial<T['options']>;
}

export interface ReviewProps<T extends GameTypes> {
  save: SavedGame<T>;
  review: T['review'];
}

export interface GameView<T extends GameTypes = GameTypes> {
  readonly id: T['id'];
  /** Whether these are all the options. If not, `Setup` asks for the rest. */
  isSetUp(given: Partial<T['options']>): boolean;
  Setup(props: SetupProps<T>): ReactNode;

  /** Files of the player's own that the options page offers. */
  files?: OptionalFile<T>[];
  timingOf(event: T['event'], before: T['state']): EventTiming;
  /** It finds the game with `useGameScreen`. */
  Board(): ReactNode;
  Review(props: ReviewProps<T>): ReactNode;
  /** The keys that it has besides the common ones. Its page of the help lists them. */
  actions?: Action[];
  /** For the pages that lead to it. */
  scene: Scene;
  /** Its page of the help, whose words are the narrator's rules. */
  help: Pick<HelpPage, 'tab' | 'steps' | 'keys'>;
  /** Further pages, which follow that one. */
  morePages?: HelpPage[];
}

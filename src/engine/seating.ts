import type { Belt } from './belts.js';
import type { Bounds, Random } from './luck/random.js';
import type { Player } from './players.js';
import type { GameTypes } from './types.js';

/** Who plays in a person's place: the computer at some belt, or nobody, if they have been removed. */
export type Bot = Belt | 'removed';

export interface Position<T extends GameTypes> {
  state: T['state'];
  /** The moves so far. */
  earlier: T['move'][];
  /** The places of all who have not been removed. */
  present: number[];
}

/** How a game is shared among people. Places count from 0, and any computer rivals have the last. */
export interface Seating<T extends GameTypes = GameTypes> {
  /** One sentence on it, for whoever hosts. */
  readonly about: string;
  readonly mostRivals: number;
  /** How many people it takes, beside so many rivals. The options are given their `names`, and the `bots`. */
  room(rivals: number): Bounds;
  /** Those whom the setup names. */
  players(state: T['state']): Player[];
  /** The place whose move this is. Nothing, if it is anyone's. */
  ownerOf(move: T['move'], position: Position<T>): number | undefined;
  /** For each of so many people, the IDs of the ninjas that are theirs to send. */
  ninjasFor(people: number): number[][];
  /** Whether someone may point and pencil while the move is another's. */
  readonly pointsOutOfTurn: boolean;
  /** Who plays for someone who is away, and whether each of its moves counts as a hint. */
  readonly standIn: { belt: Belt; isHint: boolean };
  /** Nothing means whatever Sensei would play. */
  botMove(state: T['state'], bot: Bot, random: Random): T['move'] | undefined;
}

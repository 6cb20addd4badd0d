import type { Belt } from './belts.js';
import type { Bounds, Random } from './luck/random.js';
import type { Player } from './players.js';
import type { GameTypes } from './types.js';

/** Who plays in a person's place: the computer at some belt, or nobody, if they have been removed. */
export type Bot = Belt | 'removed';

export interface Position<T extends GameTypes> {
  state: T['state'];
  /** The moves so far, each with the state that it was made in. */
  earlier(): [T['move'], T['state']][];
  /** The places of all who have not been removed. */
  present: number[];
}

export interface Teamwork<T extends GameTypes> {
  /** What a move is called, if it is everyone's business: "end the day". */
  proposal(state: T['state'], move: T['move']): string | undefined;
  /** Whether a move would spoil a plan that someone else has pencilled in. */
  cutsAcross(move: T['move'], plan: T['move'][]): boolean;
  /** As much of a plan as could still be played. */
  remainder(state: T['state'], plan: T['move'][]): T['move'][];
  /** Whether one person is choosing for all, among a few things that the others should see. */
  isOpenChoice(state: T['state']): boolean;
}

/** How a game is shared among people. Places count from 0, and any computer rivals have the last. */
export interface Seating<T extends GameTypes = GameTypes> {
  /** One sentence on it, for whoever hosts. */
  readonly about: string;
  readonly mostRivals: number;
  /** How many people it takes, beside so many rivals. The options are given their `names`, and the `bots`. */
  playerRange(rivals: number): Bounds;
  /** Those whom the setup names. */
  players(state: T['state']): Player[];
  /** The place whose move this is. Nothing, if it is anyone's. */
  ownerOf(move: T['move'], position: Position<T>): number | undefined;
  /** For each of so many people, the IDs of the ninjas that are theirs to send. */
  ninjasFor(people: number): number[][];
  /** For a game in which people share one team. They may point and pencil while the move is another's. */
  readonly teamwork?: Teamwork<T>;
  /** The places of those who have won a finished game. */
  winners(position: Pick<Position<T>, 'state' | 'present'>): number[];
  /** Who plays for someone who is away, and whether each of its moves counts as a hint. */
  readonly standIn: { belt: Belt; isHint: boolean };
  /** Nothing means whatever Sensei would play. */
  botMove(state: T['state'], bot: Bot, random: Random): T['move'] | undefined;
}

import type { Advice } from '#engine/advice.js';
import type { GameTypes } from '#engine/types.js';
import type { Battle, BattleEvent, BattleMove } from './model.js';

/** Finds the battle within a game, so that one board and one set of words serve every game that holds one. */
export interface BattleLens<T extends GameTypes> {
  battle(state: T['state']): Battle | undefined;
  event(event: T['event']): BattleEvent | undefined;
  move(move: T['move']): BattleMove | undefined;
  /** The game's move that plays a move of the battle. */
  wrap(move: BattleMove): T['move'];
}

const same = <Value>(value: Value): Value => value;

/** For a game that is one battle and nothing else. */
export const WHOLE_GAME = {
  battle: same<Battle>,
  event: same<BattleEvent>,
  move: same<BattleMove>,
  wrap: same<BattleMove>,
};

/** The part of a game's advice that concerns its battle. */
export function adviceThrough<T extends GameTypes>(
  lens: BattleLens<T>,
  advice: Advice<T['move']>,
): Advice<BattleMove> {
  const choices = advice.choices.flatMap((choice) => {
    const move = lens.move(choice.move);
    return move ? [{ ...choice, move }] : [];
  });
  return {
    ...advice,
    choices,
    resignation: advice.resignation ? lens.move(advice.resignation) : undefined,
    line: advice.line?.flatMap((move) => lens.move(move) ?? []),
  };
}

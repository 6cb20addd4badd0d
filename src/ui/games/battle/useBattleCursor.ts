import { useState } from 'react';
import type { GameTypes } from '../../../engine/game.js';
import type { BattleLens } from '../../../engine/games/battle/lens.js';
import { MAP_SIDE, type Battle, type BattleMove } from '../../../engine/games/battle/model.js';
import {
  hasRule,
  placeOf,
  readyNinjas,
  sectionAt,
  unclaimedSections,
} from '../../../engine/games/battle/queries.js';
import { cycled } from '../../../engine/util/lists.js';
import { ACT, DOWN, LEFT, MOVES, NEXT, PREVIOUS, RIGHT, UP, type Action } from '../../input/actions.js';
import { stepOf } from '../../input/useKeys.js';
import { useHint, useMoveKeys } from '../../table/controls.js';
import type { Table } from '../../table/view.js';

export const END_DAY: Action = { name: 'endDay', does: 'end the day', keys: ['e'] };

export interface BattleCursor {
  section: number;
  /** Who would be sent. */
  ninja?: number;
  /** The first of the two digits that jump to a section. */
  typedRow?: number;

  send(section: number): void;
  choose(ninja: number): void;
}

/** Turns keys into moves. Playing them is the table's business. */
export function useBattleCursor<T extends GameTypes>(
  table: Table<T>,
  lens: BattleLens<T>,
  shown: Battle,
): BattleCursor {
  const [section, setSection] = useState(unclaimedSections(shown).at(0) ?? 0);
  const [typedRow, setTypedRow] = useState<number>();
  const [wanted, choose] = useState(1);

  const battle = (table.canMove && lens.battle(table.latest)) || shown;
  const play = (move: BattleMove): void => void (battle.result ?? table.play(lens.wrap(move)));
  const ready = readyNinjas(battle).map(({ id }) => id);
  const ninja = hasRule(battle, 'freeOrder') && ready.includes(wanted) ? wanted : ready.at(0);

  const send = (target: number): void => {
    setSection(target);
    if (ninja !== undefined) play({ type: 'send', ninja, section: target });
  };

  // A choice lasts for one move. After it, the first ninja that is ready is up.
  const [chosenAt, setChosenAt] = useState(table.latest);
  if (chosenAt !== table.latest) {
    setChosenAt(table.latest);
    choose(1);
  }

  useHint(table, (suggested) => {
    const move = lens.move(suggested);
    if (move?.type !== 'send') return;
    setSection(move.section);
    choose(move.ninja);
  });

  useMoveKeys(table, (press) => {
    const { key, is } = press;
    const digit = /^\d$/.test(key) && Number(key) >= 1 && Number(key) <= MAP_SIDE ? Number(key) : undefined;
    setTypedRow(typedRow === undefined ? digit : undefined);
    const [row, column] = placeOf(section);
    if (digit && typedRow) setSection(sectionAt(typedRow, digit) ?? section);
    const stepped = sectionAt(row + stepOf(press, [UP], [DOWN]), column + stepOf(press, [LEFT], [RIGHT]));
    if (is(...MOVES)) setSection(stepped ?? section);
    if (is(ACT)) send(section);
    if (!hasRule(battle, 'freeOrder') || ninja === undefined) return;
    if (is(NEXT, PREVIOUS)) choose(cycled(ready, ninja, stepOf(press, [PREVIOUS], [NEXT])));
    if (is(END_DAY)) play({ type: 'endDay' });
  });

  return { section, ninja, typedRow, send, choose: (id) => ready.includes(id) && choose(id) };
}

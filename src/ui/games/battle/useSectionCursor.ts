import { useState } from 'react';
import { MAP_SIDE, placeOf, sectionAt } from '#engine/games/battle/grid.js';
import type { Battle } from '#engine/games/battle/model.js';
import { hasRule, readyNinjas, unclaimedSections } from '#engine/games/battle/queries.js';
import { claimChance, LIKELY } from '#engine/games/battle/sensei/fight.js';
import { maxBy } from '#engine/util/lists.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import { ARROWS, DOWN, LEFT, RIGHT, UP } from '#ui/input/actions.js';
import { stepOf, useKeys } from '#ui/input/useKeys.js';

export interface SectionCursor {
  section: number;
  moveTo(section: number): void;
  /** What to say in place of the question, after a digit. */
  remark?: string;
}

function nearestOpen(battle: Battle, from: number): number {
  const [row, column] = placeOf(from);
  const distanceTo = (section: number): number =>
    Math.hypot(placeOf(section)[0] - row, placeOf(section)[1] - column);
  const open = unclaimedSections(battle);
  return open.length > 0 ? maxBy(open, (section) => -distanceTo(section)) : from;
}

/** The first section in reading order at which someone is likely to succeed, or else can. It is no advice. */
function openingSection(battle: Battle): number {
  const isFree = hasRule(battle, 'freeOrder');
  const ready = readyNinjas(battle).slice(0, isFree ? undefined : 1);
  const open = unclaimedSections(battle);
  const bestAt = (section: number): number =>
    Math.max(0, ...ready.map(({ id }) => claimChance(battle, { ninja: id, section })));
  return (
    open.find((section) => isFree && bestAt(section) >= LIKELY) ??
    open.find((section) => bestAt(section) > 0) ??
    open.at(0) ??
    0
  );
}

/** A cursor on the grid, which the arrows move, and two digits. It leaves a section as that is claimed. */
export function useSectionCursor(battle: Battle): SectionCursor {
  const { canMove } = useGameScreen();
  const [section, moveTo] = useState(() => openingSection(battle));
  const [digit, setDigit] = useState<number>();
  const isPlace = (number?: number): number is number =>
    number !== undefined && number >= 1 && number <= MAP_SIDE;

  const [seen, setSeen] = useState(battle);
  if (seen !== battle) {
    setSeen(battle);
    if (battle.sections[section].playerOwns && !seen.sections[section].playerOwns)
      moveTo(nearestOpen(battle, section));
  }

  useKeys((press) => {
    const typed = /^\d$/.test(press.key) ? Number(press.key) : undefined;
    const jump = isPlace(digit) && isPlace(typed) ? sectionAt(digit, typed) : undefined;
    setDigit(jump === undefined ? typed : undefined);
    const [row, column] = placeOf(section);
    const step = sectionAt(row + stepOf(press, [UP], [DOWN]), column + stepOf(press, [LEFT], [RIGHT]));
    if (jump !== undefined || press.is(...ARROWS)) moveTo(jump ?? step ?? section);
  }, canMove);

  const remark = isPlace(digit)
    ? `Row ${digit}, column?`
    : 'Digits name a row and then a column, from 1 to 3.';
  return { section, moveTo, remark: digit === undefined ? undefined : remark };
}

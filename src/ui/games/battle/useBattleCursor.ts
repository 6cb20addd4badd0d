import { useState } from 'react';
import { MAP_SIDE, placeOf, sectionAt } from '#engine/games/battle/grid.js';
import type { BattleLens } from '#engine/games/battle/lens.js';
import type { Battle, BattleMove, Send } from '#engine/games/battle/model.js';
import { hasRule, readyNinjas, unclaimedSections } from '#engine/games/battle/queries.js';
import { claimChance } from '#engine/games/battle/sensei/fight.js';
import type { GameTypes } from '#engine/types.js';
import { cycled } from '#engine/util/lists.js';
import { useHint, useMoveKeys, useSharedCursor } from '#ui/gameScreen/controls.js';
import type { GameScreen } from '#ui/gameScreen/view.js';
import {
  ARROWS,
  CONFIRM,
  DOWN,
  LEFT,
  NEXT,
  PREVIOUS,
  RIGHT,
  UNDO,
  UP,
  type Action,
} from '#ui/input/actions.js';
import { stepOf, useInputCapture } from '#ui/input/useKeys.js';
import { ownersOf } from './othersOnBoard.js';
import { PENCIL, usePencil, type Pencil } from './usePencil.js';

export const END_DAY: Action = { name: 'endDay', does: 'end the day', keys: ['e'] };
export const FINISH: Action = { name: 'finish', does: 'finish a certain win', keys: ['f'] };

export interface BattleCursor {
  section: number;
  /** Who would be sent. */
  ninja?: number;
  /** The first of the two digits that jump to a section. */
  typedRow?: number;
  /** Whether the last key was a digit that names no row, as when it was meant for a ninja. */
  isStrayDigit: boolean;
  /** What Sensei has just advised, if the cursor cannot show it: ending the day, or any move under a pencil. Enter plays it. */
  offered?: BattleMove;
  /** Whether the win is certain, and leaves nothing to work out. */
  mayFinish: boolean;
  pencil: Pencil;
  /** For a click: it sends the ninja there, or while moves are pencilled in, pencils that in too. */
  pick(section: number): void;
  choose(ninja: number): void;
}

/** The first move in reading order that is likely to succeed, or else can. It is no advice. */
function openingMove(battle: Battle): Omit<Send, 'type'> {
  const isFree = hasRule(battle, 'freeOrder');
  const ready = readyNinjas(battle).slice(0, isFree ? undefined : 1);
  const moves = unclaimedSections(battle).flatMap((section) =>
    ready.map(({ id }) => ({ ninja: id, section })),
  );
  const likely = isFree ? moves.find((move) => claimChance(battle, move) >= 0.5) : undefined;
  return (
    likely ?? moves.find((move) => claimChance(battle, move) > 0) ?? moves.at(0) ?? { ninja: 0, section: 0 }
  );
}

/** Turns keys into moves, and hands them to `screen.play`. */
export function useBattleCursor<T extends GameTypes>(
  screen: GameScreen<T>,
  lens: BattleLens<T>,
  shown: Battle,
): BattleCursor {
  const [opening] = useState(() => openingMove(shown));
  const [section, setSection] = useState(opening.section);
  const [typedRow, setTypedRow] = useState<number>();
  const [isStrayDigit, setIsStrayDigit] = useState(false);
  const [wanted, choose] = useState(screen.otherPlayers ? 0 : opening.ninja);

  const real = (screen.canMove && lens.battle(screen.latest)) || shown;
  const pencil = usePencil(real, (screen.otherPlayers?.others.length ?? 0) > 0);
  const isPencilling = pencil.moves.length > 0;
  const battle = isPencilling ? pencil.imagined : real;
  const isFree = hasRule(battle, 'freeOrder');
  const ready = readyNinjas(battle).map(({ id }) => id);
  const owners = ownersOf(screen, lens, battle);
  const own = ready.find((id) => owners[id]?.isViewer);
  const preferred = ready.includes(wanted) ? wanted : own;
  const ninja = (isFree ? preferred : undefined) ?? ready.at(0);

  const play = (move?: BattleMove): void => void (move && !real.result && screen.play(lens.wrap(move)));
  const sendTo = (target: number): Send | undefined =>
    ninja === undefined ? undefined : { type: 'send', ninja, section: target };
  const make = (move?: BattleMove): void => (isPencilling && move ? pencil.add(move) : play(move));

  // A choice lasts for one move. After it, the player's first ninja that is ready is up.
  const [chosenAt, setChosenAt] = useState(screen.latest);
  if (chosenAt !== screen.latest) {
    setChosenAt(screen.latest);
    choose(0);
  }

  const pointed = sendTo(section);
  useSharedCursor(screen, { cursor: pointed && lens.wrap(pointed), pencil: pencil.moves.map(lens.wrap) });

  const goTo = (move?: BattleMove): void => {
    if (move?.type !== 'send') return;
    setSection(move.section);
    choose(move.ninja);
  };
  const [offer, setOffer] = useState<{ move?: BattleMove; at: unknown }>();
  const offered = offer && offer.at === screen.latest ? offer.move : undefined;
  useHint(screen, (suggested) => {
    const move = lens.move(suggested);
    if (isPencilling || move?.type === 'endDay') setOffer({ move, at: screen.latest });
    else goTo(move);
  });
  const mayFinish = !isPencilling && !screen.isAnimating && screen.odds?.advice?.isPlainWin === true;

  // The pencil comes first: in a puzzle, the same key takes back a real move.
  useInputCapture((_input, press) => {
    if (!press?.is(UNDO)) return false;
    pencil.keep(pencil.moves.length - 1);
    goTo(pencil.moves.at(-1));
    setOffer(undefined);
    return true;
  }, isPencilling);

  useMoveKeys(screen, (press) => {
    const { key, is } = press;
    pencil.keep(pencil.moves.length);
    const digit = /^\d$/.test(key) && Number(key) >= 1 && Number(key) <= MAP_SIDE ? Number(key) : undefined;
    setIsStrayDigit(/^\d$/.test(key) && digit === undefined);
    setTypedRow(typedRow === undefined ? digit : undefined);
    const [row, column] = placeOf(section);
    if (digit && typedRow) setSection(sectionAt(typedRow, digit) ?? section);
    const stepped = sectionAt(row + stepOf(press, [UP], [DOWN]), column + stepOf(press, [LEFT], [RIGHT]));
    if (is(...ARROWS)) setSection(stepped ?? section);
    setOffer(undefined);
    if (is(CONFIRM)) play(offered ?? pencil.moves.at(0) ?? sendTo(section));

    if (is(FINISH) && mayFinish) screen.finish((move) => lens.move(move) !== undefined);

    const chosen = sendTo(section);
    if (!isFree || !chosen) return;
    if (is(NEXT, PREVIOUS)) choose(cycled(ready, chosen.ninja, stepOf(press, [PREVIOUS], [NEXT])));
    if (is(PENCIL)) pencil.add(chosen);
    if (is(END_DAY)) make({ type: 'endDay' });
  });

  return {
    section,
    ninja,
    typedRow,
    isStrayDigit,
    offered,
    mayFinish,
    pencil,
    pick(target) {
      setSection(target);
      make(sendTo(target));
    },
    choose: (id) => ready.includes(id) && choose(id),
  };
}

import { useState } from 'react';
import type { BattleLens } from '#engine/games/battle/lens.js';
import type { Battle, BattleMove, Send } from '#engine/games/battle/model.js';
import { readyNinjas } from '#engine/games/battle/queries.js';
import { claimChance } from '#engine/games/battle/sensei/fight.js';
import type { GameTypes } from '#engine/types.js';
import { cycled, maxBy } from '#engine/util/lists.js';
import { useHint, useMoveKeys, useSharedCursor } from '#ui/gameScreen/controls.js';
import type { GameScreen } from '#ui/gameScreen/view.js';
import { CONFIRM, NEXT, PREVIOUS, UNDO, type Action } from '#ui/input/actions.js';
import { stepOf, useInputCapture } from '#ui/input/useKeys.js';
import { ownersOf } from './othersOnBoard.js';
import { PENCIL, usePencil, type Pencil } from './usePencil.js';
import { useSectionCursor, type SectionCursor } from './useSectionCursor.js';

export const END_DAY: Action = { name: 'endDay', does: 'end the day', keys: ['e'] };
export const FINISH: Action = { name: 'finish', does: 'finish a certain win', keys: ['f'] };

export interface CastleCursor extends SectionCursor {
  /** Who would be sent. */
  ninja?: number;
  /** What Sensei has just advised, if the cursor cannot show it: ending the day, or any move under a pencil. Enter plays it. */
  offered?: BattleMove;
  /** Whether the win is certain, and leaves nothing to work out. */
  mayFinish: boolean;
  pencil: Pencil;
  /** For a click: it sends the ninja there, or while moves are pencilled in, pencils that in too. */
  pick(section: number): void;
  choose(ninja: number): void;
}

/** Where the player chooses who goes as well as where: turns keys into moves, and hands them to `screen.play`. */
export function useCastleCursor<T extends GameTypes>(
  screen: GameScreen<T>,
  lens: BattleLens<T>,
  shown: Battle,
): CastleCursor {
  const real = (screen.canMove && lens.battle(screen.latest)) || shown;
  const pencil = usePencil(real, (screen.otherPlayers?.others.length ?? 0) > 0);
  const isPencilling = pencil.moves.length > 0;
  const battle = isPencilling ? pencil.imagined : real;
  const cursor = useSectionCursor(battle);
  const { section, moveTo } = cursor;

  // A choice lasts for one move. Without one, it is whichever of the player's ninjas is likeliest in that section.
  const [choice, setChoice] = useState<{ ninja: number; at: unknown }>();
  const choose = (ninja: number): void => setChoice({ ninja, at: screen.latest });
  const ready = readyNinjas(battle).map(({ id }) => id);
  const owners = ownersOf(screen, lens, battle);
  const own = ready.filter((id) => owners[id]?.isViewer);
  const chosen = ready.find((id) => id === choice?.ninja && choice.at === screen.latest);
  const sendTo = (target: number): Send | undefined => {
    // With the odds hidden, the choice must not give them away.
    const chanceOf = (ninja: number): number =>
      screen.odds ? claimChance(battle, { ninja, section: target }) : 0;
    if (ready.length === 0) return undefined;
    return { type: 'send', ninja: chosen ?? maxBy(own.length > 0 ? own : ready, chanceOf), section: target };
  };

  const play = (move?: BattleMove): void => void (move && !real.result && screen.play(lens.wrap(move)));
  const make = (move?: BattleMove): void => (isPencilling && move ? pencil.add(move) : play(move));
  const pointed = sendTo(section);
  useSharedCursor(screen, { cursor: pointed && lens.wrap(pointed), pencil: pencil.moves.map(lens.wrap) });

  const goTo = (move?: BattleMove): void => {
    if (move?.type !== 'send') return;
    moveTo(move.section);
    choose(move.ninja);
  };
  const [offer, setOffer] = useState<{ move?: BattleMove; at: unknown }>();
  const offered = offer && offer.at === screen.latest ? offer.move : undefined;
  useHint(screen, (suggested) => {
    const move = lens.move(suggested);
    if (isPencilling || move?.type === 'endDay') setOffer({ move, at: screen.latest });
    else goTo(move);
  });
  const mayFinish = !isPencilling && isSureWin(screen);

  // The pencil comes first: in a puzzle, the same key takes back a real move.
  useInputCapture((_input, press) => {
    if (!press?.is(UNDO)) return false;
    pencil.keep(pencil.moves.length - 1);
    goTo(pencil.moves.at(-1));
    setOffer(undefined);
    return true;
  }, isPencilling);

  useMoveKeys(screen, (press) => {
    const { is } = press;
    pencil.keep(pencil.moves.length);
    setOffer(undefined);
    if (is(CONFIRM)) play(offered ?? pencil.moves.at(0) ?? pointed);
    if (is(FINISH) && mayFinish) screen.finish((move) => lens.move(move) !== undefined);
    if (!pointed) return;
    if (is(NEXT, PREVIOUS)) choose(cycled(ready, pointed.ninja, stepOf(press, [PREVIOUS], [NEXT])));
    if (is(PENCIL)) pencil.add(pointed);
    if (is(END_DAY)) make({ type: 'endDay' });
  });

  return {
    ...cursor,
    ninja: pointed?.ninja,
    offered,
    mayFinish,
    pencil,
    pick(target) {
      moveTo(target);
      make(sendTo(target));
    },
    choose: (id) => ready.includes(id) && choose(id),
  };
}

/** Whether the win is certain, and leaves nothing to work out. */
export function isSureWin({ isAnimating, odds }: Pick<GameScreen, 'isAnimating' | 'odds'>): boolean {
  return !isAnimating && odds?.advice?.isPlainWin === true;
}

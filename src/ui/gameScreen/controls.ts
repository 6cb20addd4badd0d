import { useEffect, useState } from 'react';
import type { GameTypes } from '#engine/types.js';
import type { CursorAndPencil } from '#play/room/presence.js';
import { CONFIRM, SKIP } from '../input/actions.js';
import { useKeys, type Press } from '../input/useKeys.js';
import { useLatest } from '../useLatest.js';
import type { GameScreen } from './view.js';

/**
 * Passes keys to a game's board. It holds back Enter and Space during an animation, where they only skip, and while
 * Sensei is working out a hint, where Enter plays that hint.
 */
export function useMoveKeys<T extends GameTypes>(
  screen: GameScreen<T>,
  handle: (press: Press) => void,
): void {
  useKeys((press) => {
    const isEnterSpokenFor =
      screen.isAnimating || (screen.hint !== undefined && screen.hint.move === undefined);
    if (!press.is(CONFIRM, SKIP) || !isEnterSpokenFor) handle(press);
  }, screen.canMove);
}

/** Whether a click acts. During an animation it only finishes that, like Enter. */
export function takesClicks<T extends GameTypes>(screen: GameScreen<T>): boolean {
  return screen.canMove && !screen.isAnimating;
}

/** Calls `follow` once for each hint, during render, so that the very next key finds the cursor moved. */
export function useHint<T extends GameTypes>(
  { hint }: GameScreen<T>,
  follow: (move: T['move']) => void,
): void {
  const [followed, setFollowed] = useState<object>();
  if (hint?.move && hint.request !== followed) {
    setFollowed(hint.request);
    follow(hint.move);
  }
}

/** At a hosted table, keeps the others' view of this player's cursor and pencil up to date. */
export function useSharedCursor<T extends GameTypes>(
  { otherPlayers, latest }: GameScreen<T>,
  cursorAndPencil: CursorAndPencil<T['move']>,
): void {
  const show = useLatest(() => otherPlayers?.show(cursorAndPencil));
  const text = otherPlayers && JSON.stringify(cursorAndPencil);
  useEffect(() => show.current(), [show, text, latest]);
}

import type { ReactNode } from 'react';
import { WHOLE_GAME } from '#engine/games/battle/lens.js';
import type { BattleEvent, GameMap } from '#engine/games/battle/model.js';
import type { BattleTypes } from '#engine/games/battle/types.js';
import type { HelpPage } from '#ui/gameScreen/helpPage.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import type { GameView } from '#ui/gameScreen/view.js';
import type { EventTiming } from '#ui/hooks/gameState/playhead.js';
import { ARROWS, CONFIRM, DETAILS, HINT, NEXT, UNDO, type KeyHint } from '#ui/input/actions.js';
import { BattleEnding } from './BattleEnding.js';
import { BANNER_FRAMES, BLOW_TIMING, MISSILE_TIMING } from './duel/cast.js';
import { SPIN_FRAMES } from './duel/ScoreDice.js';
import { MovesReview } from './MovesReview.js';
import { END_DAY, FINISH } from './useCastleCursor.js';
import { PENCIL } from './usePencil.js';

/** More of a fight's time goes on its blows than on what is said around them. */
const TIMINGS: Record<BattleEvent['type'], EventTiming> = {
  morning: { hold: 8 },
  entered: { hold: 3 },
  effect: MISSILE_TIMING,
  guardLost: MISSILE_TIMING,
  duelStarted: { hold: 3 },
  blow: BLOW_TIMING,
  opponentDefeated: { hold: 3 },
  ninjaDefeated: { hold: 8 },
  claimed: { hold: BANNER_FRAMES + 3 },
  alreadyOwned: { hold: 3 },
  dayEnded: {},
  ended: {},
};

export function battleTiming(event: BattleEvent): EventTiming {
  // A captain's scores are known. Anyone else's are rolled as he steps up.
  if (event.type === 'duelStarted' && !event.isCaptain) return { ...TIMINGS.duelStarted, lead: SPIN_FRAMES };
  // The first morning must not keep the player from the first move.
  return event.type === 'morning' && event.day === 1 ? {} : TIMINGS[event.type];
}

export const MAP_KEYS: HelpPage['keys'] = [
  [ARROWS, 'move'],
  ['1 3', 'to row 1, column 3'],
  [CONFIRM, 'send the ninja'],
  HINT,
  DETAILS,
];

/** Where there are captains, the player also chooses who goes, and when the day ends. */
export const CAPTAIN_KEYS: KeyHint[] = [
  [NEXT, 'choose a ninja'],
  [UNDO, 'rub out a pencilled move'],
];
export const CAPTAIN_ACTIONS = [END_DAY, PENCIL, FINISH];

/** For a game that is one battle: its board, until there is an ending to show. */
export function withEnding(Board: () => ReactNode): () => ReactNode {
  return function BoardOrEnding() {
    const { result } = useGameScreen<BattleTypes>().moment.state;
    return result ? <BattleEnding result={result} /> : <Board />;
  };
}

/** What those games have in common. */
export const battleView = {
  isSetUp: (given: { map?: GameMap }) => given.map !== undefined,
  timingOf: battleTiming,
  Review: ({ save, review }) => (
    <MovesReview
      save={save}
      review={review}
      lens={WHOLE_GAME}
      battles={review.start === null ? [] : [review]}
    />
  ),
} satisfies Partial<GameView<BattleTypes>>;

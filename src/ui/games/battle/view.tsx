import type { ReactNode } from 'react';
import { WHOLE_GAME } from '#engine/games/battle/lens.js';
import type { BattleEvent, GameMap } from '#engine/games/battle/model.js';
import type { BattleTypes } from '#engine/games/battle/types.js';
import type { HelpPage } from '#ui/gameScreen/helpPage.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import type { GameView } from '#ui/gameScreen/view.js';
import type { EventTiming } from '#ui/hooks/gameState/playhead.js';
import { ARROWS, CONFIRM, DETAILS, HINT, NEXT, UNDO, type KeyHint } from '#ui/input/actions.js';
import { TUMBLE_FRAMES } from '#ui/rows/Die.js';
import { BattleBoard } from './BattleBoard.js';
import { BattleEnding } from './BattleEnding.js';
import { BLOW_TIMING, MISSILE_TIMING } from './cast.js';
import { MovesReview } from './MovesReview.js';
import { END_DAY, FINISH } from './useBattleCursor.js';
import { PENCIL } from './usePencil.js';

const TIMINGS: Record<BattleEvent['type'], EventTiming> = {
  morning: { hold: 10 },
  entered: { hold: 4 },
  effect: MISSILE_TIMING,
  guardLost: MISSILE_TIMING,
  duelStarted: { hold: 5 },
  blow: BLOW_TIMING,
  opponentDefeated: { hold: 5 },
  ninjaDefeated: { hold: 10 },
  claimed: { hold: 8 },
  alreadyOwned: { hold: 4 },
  dayEnded: {},
  ended: {},
};

export function battleTiming(event: BattleEvent): EventTiming {
  // A captain's scores are known. Anyone else's are rolled as he steps up.
  if (event.type === 'duelStarted' && !event.isCaptain)
    return { ...TIMINGS.duelStarted, lead: TUMBLE_FRAMES };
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

/** What every game that is one battle has in common. */
function Board(): ReactNode {
  const battle = useGameScreen<BattleTypes>().moment.state;
  return battle.result ? (
    <BattleEnding result={battle.result} />
  ) : (
    <BattleBoard lens={WHOLE_GAME} battle={battle} />
  );
}

export const battleView = {
  isSetUp: (given: { map?: GameMap }) => given.map !== undefined,
  timingOf: battleTiming,

  Board,
  Review: ({ save, review }) => (
    <MovesReview
      save={save}
      review={review}
      lens={WHOLE_GAME}
      battles={review.start === null ? [] : [review]}
    />
  ),
} satisfies Partial<GameView<BattleTypes>>;

import type { ReactNode } from 'react';
import type { BattleEvent, BattleTypes } from '../../../engine/games/battle/model.js';
import type { QuestTypes } from '../../../engine/games/quest/quest.js';
import type { TacticsTypes } from '../../../engine/games/tactics/tactics.js';
import type { Beat } from '../../hooks/playhead.js';
import type { GameView, Table } from '../../table/view.js';
import { BattleBoard } from './BattleBoard.js';
import { BattleEnding } from './BattleEnding.js';
import { BLOW_BEAT } from './cast.js';

const BEATS: Record<BattleEvent['type'], Beat> = {
  morning: { hold: 10 },
  entered: { hold: 4 },
  duelStarted: { hold: 5 },
  blow: BLOW_BEAT,
  opponentDefeated: { hold: 5 },
  ninjaDefeated: { hold: 10 },
  claimed: { hold: 8 },
  alreadyOwned: { hold: 4 },
  dayEnded: {},
  ended: {},
};

export function battleBeat(event: BattleEvent): Beat {
  // The first morning must not keep the player from the first move.
  return event.type === 'morning' && event.day === 1 ? {} : BEATS[event.type];
}

function Board({ table }: { table: Table<BattleTypes> }): ReactNode {
  const { result } = table.moment.state;
  return result ? (
    <BattleEnding table={table} result={result} />
  ) : (
    <BattleBoard table={table} hasHighStakes={table.save.daily !== undefined && !table.save.practice} />
  );
}

export const questView: GameView<QuestTypes> = {
  beatOf: battleBeat,
  Board,
  again: ({ map }, seed) => ({ to: 'quest', map, seed }),
};

export const tacticsView: GameView<TacticsTypes> = {
  beatOf: battleBeat,
  Board,
  again: ({ map, days }, seed) => ({
    to: 'start',
    request: { game: 'tactics', options: { map, days }, seed },
  }),
};

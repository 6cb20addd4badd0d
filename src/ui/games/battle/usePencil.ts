import { useMemo, useState } from 'react';
import type { Battle, BattleMove } from '#engine/games/battle/model.js';
import { afterSuccess, objectionToPencil } from '#engine/games/battle/rules.js';
import { whatStands } from '#engine/games/battle/seating.js';
import type { Action } from '#ui/input/actions.js';

export const PENCIL: Action = { name: 'pencil', does: 'pencil a move in', keys: ['p'], only: 'inGame' };

export interface Pencil {
  moves: BattleMove[];
  /** The board if they all succeeded. */
  imagined: Battle;
  /** Why the last move could not be pencilled in. */
  objection?: string;
  add(move: BattleMove): void;
  /** Keeps only the first so many. */
  keep(count: number): void;
}

/** Moves that are only imagined. Nothing here is saved or counted. */
export function usePencil(battle: Battle, isShared: boolean): Pencil {
  const [sheet, setSheet] = useState<{ from: Battle; moves: BattleMove[]; objection?: string }>({
    from: battle,
    moves: [],
  });
  if (sheet.from !== battle) {
    // The rest of a plan stands if its first move has been played, and went as pencilled.
    const [first, ...rest] = sheet.moves;
    const outline = ({ day, sent, sections }: Battle): string => JSON.stringify([day, sent, sections]);
    const wentWell = first && outline(afterSuccess(sheet.from, first)) === outline(battle);
    // Another person's move must not rub it out.
    const left = isShared ? whatStands(battle, sheet.moves) : [];
    setSheet({ from: battle, moves: wentWell ? rest : left });
  }

  const imagined = useMemo(() => sheet.moves.reduce(afterSuccess, sheet.from), [sheet.moves, sheet.from]);
  return {
    ...sheet,
    imagined,
    add(move) {
      const objection = objectionToPencil(imagined, move);
      setSheet({ from: battle, objection, moves: objection ? sheet.moves : [...sheet.moves, move] });
    },
    keep: (count) =>
      setSheet({
        from: battle,
        moves: count >= sheet.moves.length ? sheet.moves : sheet.moves.slice(0, count),
      }),
  };
}

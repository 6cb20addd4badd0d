import type { ReactNode } from 'react';
import { sectionName } from '#engine/games/battle/grid.js';
import type { Battle, BattleMove } from '#engine/games/battle/model.js';
import { afterSuccess, chancesInPencil } from '#engine/games/battle/rules.js';
import { range } from '#engine/util/lists.js';
import { ninjaName } from '#narration/games/battle/names.js';
import { chanceWord, imaginedEnding } from '#narration/games/battle/preview.js';
import { displayWidth, shorten } from '#terminal/width.js';
import { useBody } from '#ui/components/Frame.js';
import { Text } from '#ui/components/Text.js';
import { fullest } from '#ui/text/fitting.js';

interface PlanLineProps {
  battle: Battle;
  moves: BattleMove[];
  showsOdds: boolean;
  /** Whose it is, if it is someone else's. */
  name?: string;
}

/** The moves pencilled in, each with its claim chance when its turn comes. The latest matter most, so the first give way. */
export function PlanLine({ battle, moves, showsOdds, name }: PlanLineProps): ReactNode {
  const { width } = useBody();
  const steps = moves.map((move, index) => {
    if (move.type === 'endDay') return 'night';
    const chance = showsOdds
      ? ` ${chanceWord(moves.slice(0, index).reduce(afterSuccess, battle), move)}`
      : '';
    return `${ninjaName(battle, move.ninja)} to ${sectionName(move.section)}${chance}`;
  });
  const imagined = moves.reduce(afterSuccess, battle);
  const isHopeless = showsOdds && chancesInPencil(battle, moves).includes(0);
  const ending = isHopeless ? ': cannot work' : imagined.result && `: ${imaginedEnding(imagined)}`;
  const whose = name ? `${shorten(name, 10, '')}'s pencil ` : 'Pencil ';
  const from = (start: number): string =>
    [...(start > 0 ? [`${start} more`] : []), ...steps.slice(start)].join(', ');
  return (
    <>
      <Text tone={name ? 'ours' : 'accent'} bold>
        {whose}
      </Text>
      {fullest(width - 2 - displayWidth(whose + (ending ?? '')), ...range(steps.length).map(from))}
      <Text tone={imagined.result === 'won' && !isHopeless ? 'ours' : 'theirs'} bold>
        {ending}
      </Text>
    </>
  );
}

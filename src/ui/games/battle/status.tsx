import type { ReactNode } from 'react';
import { SECTION_COUNT } from '#engine/games/battle/grid.js';
import type { Battle } from '#engine/games/battle/model.js';
import { movesLeft, unclaimedSections } from '#engine/games/battle/queries.js';
import { counted } from '#narration/words.js';
import { Text } from '#ui/components/Text.js';
import { chanceStatus } from '#ui/gameScreen/GameFrame.js';
import type { GameScreen } from '#ui/gameScreen/view.js';
import { isNarrow, type Area } from '#ui/windowSizes.js';

// The header of a battle.

export function progressOf(battle: Battle): string[] {
  return [
    `Day ${battle.day}`,
    `${SECTION_COUNT - unclaimedSections(battle).length} of ${SECTION_COUNT} claimed`,
  ];
}

/** Where there is a last day, the time that is left matters more than the progress. */
export function timeLeftOf(battle: Battle): ReactNode[] {
  const { day, days = day } = battle;
  const moves = movesLeft(battle);
  return [
    days > 1 && `Day ${day} of ${days}`,
    <Text
      tone={
        moves > unclaimedSections(battle).length - Number(battle.visit !== undefined) ? undefined : 'theirs'
      }
    >
      {counted(moves, 'move')} left
    </Text>,
  ];
}

export function subtitleOf({ belt = 'white', map }: Battle): string[] {
  return belt === 'white' ? [map.name] : [map.name, `${belt} belt`];
}

export function winChanceOf(screen: Pick<GameScreen, 'odds' | 'mode'>, body: Area): ReactNode {
  return chanceStatus(screen, isNarrow(body) ? 'win' : 'win chance');
}

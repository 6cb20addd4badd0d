import type { ComponentProps } from 'react';
import { MAP_SIDE } from '#engine/games/battle/grid.js';
import type { Battle } from '#engine/games/battle/model.js';
import { isUntouched } from '#engine/games/battle/queries.js';
import { useBody } from '#ui/components/Frame.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import { linesOf } from '#ui/text/fitting.js';
import type { DuelPane } from './duel/DuelPane.js';
import { moveInFocus, visitOnShow, type BattleMotion, type Focus } from './focus.js';
import { boardLayout, TEAM_HEIGHT, type BoardLayout } from './layout.js';
import { LEAST_PREVIEW, type Preview } from './Preview.js';
import type { TeamProps } from './Team.js';

/** What stands beside the grid at one moment. Each part is the props of its pane, or nothing if that is not shown. */
interface Panes {
  layout: BoardLayout;
  team: Pick<TeamProps, 'battle' | 'focus' | 'width' | 'showsAll' | 'fills'>;
  duel?: ComponentProps<typeof DuelPane>;
  preview?: ComponentProps<typeof Preview>;
  note?: string;
}

/** The panes follow the moment: the team and the preview while the player chooses, and the duel during a fight. */
export function usePanes(battle: Battle, focus: Focus, motion?: BattleMotion): Panes {
  const { feed } = useGameScreen();
  const body = useBody();
  const layout = boardLayout(body, battle);
  const { cell, side, isLarge } = layout;

  const visit = visitOnShow(battle, motion);
  const duel = motion && visit && visit.opponents > 0 ? { battle, motion, visit, layout } : undefined;
  const note = duel && !isLarge ? undefined : feed.note;
  // A castle's opening line is told in the log, so until the first move that needs room too.
  const told = note ?? (isUntouched(battle) ? battle.about : undefined);
  // However much there is to preview, the log keeps its last line.
  const room = body.height - (isLarge ? 0 : TEAM_HEIGHT) - (told ? linesOf(told, side - 4).length + 2 : 1);
  const move = moveInFocus(focus);
  const showsPreview = !duel && (isLarge || feed.top === undefined) && room >= LEAST_PREVIEW;
  return {
    layout,
    team: { battle, focus, width: isLarge ? cell.width * MAP_SIDE : side, showsAll: isLarge, fills: isLarge },
    duel,
    preview: showsPreview && move ? { battle, move, layout, room, showsOdds: focus.showsOdds } : undefined,
    note,
  };
}

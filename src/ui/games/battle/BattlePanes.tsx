import { Box } from 'ink';
import type { ReactNode } from 'react';
import { MAP_SIDE } from '#engine/games/battle/grid.js';
import type { Send } from '#engine/games/battle/model.js';
import { isUntouched } from '#engine/games/battle/queries.js';
import { CombatLog } from '#ui/components/CombatLog.js';
import { useBody } from '#ui/components/Frame.js';
import { SenseiNote } from '#ui/components/SenseiNote.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import { linesOf } from '#ui/text/fitting.js';
import { DuelPane } from './duel/DuelPane.js';
import { moveInFocus, visitOnShow } from './focus.js';
import { Grid, type GridProps } from './grid/Grid.js';
import { boardLayout, TEAM_HEIGHT } from './layout.js';
import { LEAST_PREVIEW, Preview } from './Preview.js';
import { Team, type TeamProps } from './Team.js';

interface BattlePanesProps
  extends Pick<GridProps, 'battle' | 'focus' | 'motion' | 'labels' | 'onPick'>, Pick<TeamProps, 'owners'> {
  /** The moves that are pencilled in. */
  plan?: Send[];
  onPickNinja?(id: number): void;
}

/** The grid, and beside it whatever the moment calls for: the team and the preview for a choice, or the duel and the log. */
export function BattlePanes({ plan = [], owners, onPickNinja, ...grid }: BattlePanesProps): ReactNode {
  const { battle, focus, motion } = grid;
  const { feed, hint } = useGameScreen();
  const body = useBody();
  const layout = boardLayout(body, battle);
  const { cell, side, isLarge } = layout;

  const visit = visitOnShow(battle, motion);
  const fight = motion && visit && visit.opponents > 0 && <DuelPane {...{ battle, motion, visit, layout }} />;
  const move = moveInFocus(focus);
  const said = hint && plan.length > 0 ? `Before your pencil: ${feed.note}` : feed.note;
  const note = fight && !isLarge ? undefined : said;
  // A castle's opening line is told in the log, so until the first move that needs room too.
  const told = note ?? (isUntouched(battle) ? battle.about : undefined);
  // However much there is to preview, the log keeps its last line.
  const room = body.height - (isLarge ? 0 : TEAM_HEIGHT) - (told ? linesOf(told, side - 4).length + 2 : 1);
  const showsPreview = (isLarge || feed.top === undefined) && room >= LEAST_PREVIEW;
  const team = (
    <Team
      {...{ battle, focus, owners }}
      width={isLarge ? cell.width * MAP_SIDE : side}
      showsAll={isLarge}
      fills={isLarge}
      pencilled={plan.map(({ ninja }) => ninja)}
      onPick={onPickNinja}
    />
  );

  return (
    <Box height={body.height}>
      <Box flexDirection="column">
        <Grid {...grid} cell={cell} pencilled={plan.map(({ section }) => section)} />
        {isLarge && team}
      </Box>
      <Box width={side} flexDirection="column">
        {!isLarge && !fight && team}
        {fight ||
          (showsPreview && move && (
            <Preview {...{ battle, move, layout, room }} showsOdds={focus.showsOdds} />
          ))}
        {note && <SenseiNote note={note} />}
        <CombatLog feed={feed} title="Combat log" welcome={battle.about} />
      </Box>
    </Box>
  );
}

import { Box } from 'ink';
import type { ReactNode } from 'react';
import { WHOLE_GAME } from '#engine/games/battle/lens.js';
import { readyNinjas } from '#engine/games/battle/queries.js';
import type { BattleTypes } from '#engine/games/battle/types.js';
import { battleDetails } from '#narration/games/battle/details.js';
import { battleQuestion } from '#narration/games/battle/events.js';
import { ninjaName } from '#narration/games/battle/names.js';
import { battleGoal } from '#narration/games/battle/preview.js';
import { CombatLog } from '#ui/components/CombatLog.js';
import { DETAILS_KEY, useBody } from '#ui/components/Frame.js';
import { SenseiNote } from '#ui/components/SenseiNote.js';
import { Text } from '#ui/components/Text.js';
import { takesClicks, useHint, useMoveKeys, useSharedCursor } from '#ui/gameScreen/controls.js';
import { GameFrame, SENSEI_KEY } from '#ui/gameScreen/GameFrame.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import { ARROWS, CONFIRM, type KeyHint } from '#ui/input/actions.js';
import { useDetails } from '#ui/input/useScreenKeys.js';
import { useTheme } from '#ui/theme/theme.js';
import { DuelPane } from '../battle/duel/DuelPane.js';
import { doingsOf, focusOf, moveInFocus } from '../battle/focus.js';
import { Grid } from '../battle/grid/Grid.js';
import { othersOnBoard } from '../battle/othersOnBoard.js';
import { Preview } from '../battle/Preview.js';
import { progressOf, winChanceOf } from '../battle/status.js';
import { Team } from '../battle/Team.js';
import { FINISH, isSureWin } from '../battle/useCastleCursor.js';
import { usePanes } from '../battle/usePanes.js';
import { useSectionCursor } from '../battle/useSectionCursor.js';

/** Ninja Quest. The ninjas go in turn, so all that the player chooses is where. */
export function QuestBoard(): ReactNode {
  const screen = useGameScreen<BattleTypes>();
  const { glyphs } = useTheme();
  const body = useBody();

  // The screen shows `battle`, which may still be catching up, and `motion` is the event that it is animating.
  // Keys act on `latest`.
  const {
    latest,
    moment: { state: battle, motion },
  } = screen;
  const cursor = useSectionCursor(latest);
  const ninja = readyNinjas(latest).at(0)?.id;
  const focus = focusOf(battle, motion, {
    section: cursor.section,
    ninja,
    showsOdds: screen.odds !== undefined,
  });
  const { layout, team, preview, duel, note } = usePanes(battle, focus, motion);
  // At a hosted table, the others' cursors and ninjas. Here the battle is the whole game, which on the road it is not.
  const others = othersOnBoard(screen, WHOLE_GAME, battle, glyphs);

  const send = (section: number): void => {
    cursor.moveTo(section);
    if (ninja !== undefined) screen.play({ type: 'send', ninja, section });
  };
  useMoveKeys(screen, ({ is }) => {
    if (is(CONFIRM)) send(cursor.section);
    if (is(FINISH) && isSureWin(screen)) screen.finish();
  });
  useHint(screen, (move) => move.type === 'send' && cursor.moveTo(move.section));
  useDetails(() => battleDetails(battle, focus.showsOdds, moveInFocus(focus)));
  useSharedCursor(screen, { cursor: moveInFocus({ ...focus, section: cursor.section, ninja }) });

  const question = ninja !== undefined && (
    <Text bold>
      {battleQuestion(latest)} <Text tone="accent">{ninjaName(latest, ninja)}</Text>
    </Text>
  );
  const finish: KeyHint[] = isSureWin(screen) ? [[FINISH, 'finish']] : [];
  return (
    <GameFrame
      subtitle={battle.map.name}
      status={[...progressOf(battle), winChanceOf(screen, body)]}
      prompt={motion ? doingsOf(battle, motion) : (cursor.remark ?? question)}
      goal={battleGoal(battle)}
      keys={[...finish, [ARROWS, 'move'], [CONFIRM, 'send'], SENSEI_KEY, DETAILS_KEY]}
    >
      <Box height={body.height}>
        <Box flexDirection="column">
          <Grid
            {...{ battle, focus, motion }}
            cell={layout.cell}
            labels={others.labels}
            onPick={takesClicks(screen) ? send : undefined}
          />
          {layout.isLarge && <Team {...team} owners={others.owners} />}
        </Box>
        <Box width={layout.side} flexDirection="column">
          {!layout.isLarge && !duel && <Team {...team} owners={others.owners} />}
          {preview && <Preview {...preview} />}
          {duel && <DuelPane {...duel} />}
          {note && <SenseiNote note={note} />}
          <CombatLog feed={screen.feed} title="Combat log" welcome={battle.about} />
        </Box>
      </Box>
    </GameFrame>
  );
}

import { Box } from 'ink';
import type { ReactNode } from 'react';
import { EFFECTS } from '#engine/games/battle/effects/list.js';
import type { BattleLens } from '#engine/games/battle/lens.js';
import type { Battle } from '#engine/games/battle/model.js';
import { endingDayLoses, mayWithdraw, readyNinjas } from '#engine/games/battle/queries.js';
import { canTakeMore } from '#engine/games/battle/rules.js';
import type { GameTypes } from '#engine/types.js';
import { battleDetails } from '#narration/games/battle/details.js';
import { battleQuestion } from '#narration/games/battle/events.js';
import { battleGoal } from '#narration/games/battle/preview.js';
import { CombatLog } from '#ui/components/CombatLog.js';
import { DETAILS_KEY, useBody } from '#ui/components/Frame.js';
import { SenseiNote } from '#ui/components/SenseiNote.js';
import { Text } from '#ui/components/Text.js';
import { takesClicks } from '#ui/gameScreen/controls.js';
import { GameFrame, SENSEI_KEY } from '#ui/gameScreen/GameFrame.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import type { Motion } from '#ui/hooks/gameState/playhead.js';
import { ARROWS, CONFIRM, DISCARD, NEXT, UNDO, type KeyHint } from '#ui/input/actions.js';
import { useDetails } from '#ui/input/useScreenKeys.js';
import { useServices } from '#ui/services.js';
import { useTheme } from '#ui/theme/theme.js';
import { DuelPane } from './duel/DuelPane.js';
import { doingsOf, focusOf, moveInFocus, type BattleMotion } from './focus.js';
import { Grid } from './grid/Grid.js';
import { othersOnBoard } from './othersOnBoard.js';
import { PlanLine } from './PlanLine.js';
import { Preview } from './Preview.js';
import { subtitleOf, timeLeftOf, winChanceOf } from './status.js';
import { Team } from './Team.js';
import { END_DAY, FINISH, useCastleCursor, type CastleCursor } from './useCastleCursor.js';
import { usePanes } from './usePanes.js';
import { PENCIL } from './usePencil.js';

function motionIn<T extends GameTypes>(lens: BattleLens<T>, motion?: Motion<T>): BattleMotion | undefined {
  const before = motion && lens.battle(motion.before);
  const event = motion && lens.event(motion.event);
  return motion && before && event && { ...motion, before, event };
}

/** The question, and beside it what the captain under the cursor does. */
function Question({ battle, section }: { battle: Battle; section: number }): ReactNode {
  const { width } = useBody();
  const { playerOwns, captain } = battle.sections[section];
  const role = !playerOwns && captain?.role && EFFECTS[captain.role];
  const question = battleQuestion(battle);
  if (!role) return <Text bold>{question}</Text>;
  return (
    <>
      {`${question}  ${role.label}: ${role.gist}`.length < width && (
        <Text bold>
          {question}
          {'  '}
        </Text>
      )}
      <Text tone="theirs" bold>
        {role.label}
      </Text>
      <Text tone="dim">: {role.gist}</Text>
    </>
  );
}

function keysOf(
  battle: Battle,
  { pencil, offered, mayFinish }: CastleCursor,
  mayTakeBack: boolean,
  isAskedToEnd: boolean,
): KeyHint[] {
  const inPencil: KeyHint = [PENCIL, 'pencil'];
  if (pencil.moves.length > 0) {
    const night: KeyHint[] = endingDayLoses(pencil.imagined) ? [] : [[END_DAY, 'pencil night']];
    return [
      inPencil,
      [UNDO, 'undo'],
      [CONFIRM, offered ? "play Sensei's" : 'play first'],
      [NEXT, 'ninja'],
      ...night,
    ];
  }
  const finish: KeyHint[] = mayFinish ? [[FINISH, 'finish']] : [];
  const first: KeyHint[] = [...finish, [ARROWS, 'move'], [NEXT, 'ninja'], [CONFIRM, 'send']];
  const endDay: KeyHint = [END_DAY, 'end day'];
  if (mayTakeBack) return [...first, [UNDO, 'undo'], SENSEI_KEY, DETAILS_KEY, [DISCARD, 'restart'], inPencil];
  if (isAskedToEnd) return [endDay, ...first, SENSEI_KEY, DETAILS_KEY, inPencil];
  // Where ending the day would only lose, the pencil is the more useful of the two.
  return [
    ...first,
    SENSEI_KEY,
    DETAILS_KEY,
    ...(endingDayLoses(battle) ? [inPencil, endDay] : [endDay, inPencil]),
  ];
}

interface CastleBoardProps<T extends GameTypes> {
  lens: BattleLens<T>;
  /** The battle on show. */
  battle: Battle;
  /** In place of its map and its belt. */
  subtitle?: string[];
  /** In place of the win chance. */
  outlook?: ReactNode[];
}

/** Tactics, and every castle on The Shadow Road. */
export function CastleBoard<T extends GameTypes>({
  lens,
  battle: real,
  subtitle,
  outlook,
}: CastleBoardProps<T>): ReactNode {
  const screen = useGameScreen<T>();
  const { glyphs } = useTheme();
  const { keymap } = useServices();
  const body = useBody();

  const cursor = useCastleCursor(screen, lens, real);
  const motion = motionIn(lens, screen.moment.motion);
  const plan = screen.isAnimating ? [] : cursor.pencil.moves;
  const battle = plan.length > 0 ? cursor.pencil.imagined : real;
  const showsOdds = screen.odds !== undefined;
  const focus = focusOf(battle, motion, { section: cursor.section, ninja: cursor.ninja, showsOdds });
  const others = othersOnBoard(screen, lens, real, glyphs);
  const isAskedToEnd = showsOdds && !motion && mayWithdraw(real) && !cursor.offered && !canTakeMore(real);
  useDetails(() => battleDetails(battle, showsOdds, moveInFocus(focus)));

  const prompt = (): ReactNode => {
    if (motion || readyNinjas(real).length === 0) return doingsOf(battle, motion);
    if (cursor.remark) return <Text tone="accent">{cursor.remark}</Text>;
    if (cursor.pencil.objection) return <Text tone="theirs">{cursor.pencil.objection}</Text>;
    if (plan.length > 0 || others.plan)
      return (
        <PlanLine
          battle={real}
          showsOdds={showsOdds}
          {...(plan.length > 0 ? { moves: plan } : { moves: [], ...others.plan })}
        />
      );
    if (isAskedToEnd)
      return <Text bold>Nothing more can be taken. Press {keymap.shortLabel(END_DAY)} to end the day.</Text>;
    if (cursor.offered) return <Text bold>Press {keymap.shortLabel(CONFIRM)} to end the day.</Text>;
    return <Question battle={battle} section={cursor.section} />;
  };

  const { layout, preview, duel, note, ...panes } = usePanes(battle, focus, motion);
  const sends = plan.filter((move) => move.type === 'send');
  const team = (
    <Team
      {...panes.team}
      owners={others.owners}
      pencilled={sends.map(({ ninja }) => ninja)}
      onPick={takesClicks(screen) ? cursor.choose : undefined}
    />
  );
  const chance =
    plan.length > 0
      ? [
          <Text tone="accent" bold>
            in pencil
          </Text>,
        ]
      : (outlook ?? [winChanceOf(screen, body)]);
  return (
    <GameFrame
      subtitle={subtitle ?? subtitleOf(battle)}
      status={[...timeLeftOf(battle), ...chance]}
      prompt={prompt()}
      goal={battleGoal(battle)}
      keys={keysOf(battle, cursor, screen.mode.mayTakeBack, isAskedToEnd)}
    >
      <Box height={body.height}>
        <Box flexDirection="column">
          <Grid
            {...{ battle, focus, motion }}
            cell={layout.cell}
            pencilled={sends.map(({ section }) => section)}
            labels={others.labels}
            onPick={takesClicks(screen) ? cursor.pick : undefined}
          />
          {layout.isLarge && team}
        </Box>
        <Box width={layout.side} flexDirection="column">
          {!layout.isLarge && !duel && team}
          {preview && <Preview {...preview} />}
          {duel && <DuelPane {...duel} />}
          {note && (
            <SenseiNote note={screen.hint && plan.length > 0 ? `Before your pencil: ${note}` : note} />
          )}
          <CombatLog feed={screen.feed} title="Combat log" welcome={battle.about} />
        </Box>
      </Box>
    </GameFrame>
  );
}

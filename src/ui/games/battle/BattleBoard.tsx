import { Box } from 'ink';
import type { ReactNode } from 'react';
import { EFFECTS } from '#engine/games/battle/effects/list.js';
import { sectionName } from '#engine/games/battle/grid.js';
import type { BattleLens } from '#engine/games/battle/lens.js';
import type { Battle } from '#engine/games/battle/model.js';
import { hasRule, isUntouched, mayWithdraw, readyNinjas } from '#engine/games/battle/queries.js';
import { afterSuccess, canTakeMore } from '#engine/games/battle/rules.js';
import type { BattleTypes } from '#engine/games/battle/types.js';
import type { GameTypes } from '#engine/types.js';
import { battleDetails } from '#narration/games/battle/details.js';
import { battleQuestion, MORNING } from '#narration/games/battle/events.js';
import { battleGoals, battleWords } from '#narration/games/battle/glossary.js';
import { ninjaName } from '#narration/games/battle/names.js';
import { useBody } from '#ui/components/Frame.js';
import { takesClicks } from '#ui/gameScreen/controls.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import type { Motion } from '#ui/hooks/gameState/playhead.js';
import { CONFIRM } from '#ui/input/actions.js';
import { useDetails } from '#ui/input/useScreenKeys.js';
import { CombatLog } from '#ui/rows/CombatLog.js';
import { fullestFit } from '#ui/rows/layOut.js';
import { NewWords, useNewWords } from '#ui/rows/NewWords.js';
import { column, dim, joined, SELECTED, strong, tint, type Row } from '#ui/rows/row.js';
import { RowGameFrame } from '#ui/rows/RowFrame.js';
import { noteHeightFor, SenseiNote } from '#ui/rows/SenseiNote.js';
import { useServices } from '#ui/services.js';
import { useTheme } from '#ui/theme/theme.js';
import { isNarrow } from '#ui/windowSizes.js';
import { visitOnShow } from './cast.js';
import { DuelPane } from './DuelPane.js';
import { chanceTitle, moveInFocus, type Focus } from './focus.js';
import { Grid } from './Grid.js';
import { outlookStatus } from './lanterns.js';
import { boardLayout } from './layout.js';
import { membersOf } from './members.js';
import { othersOnBoard } from './othersOnBoard.js';
import { keysOf, planRow, statusOf, subtitleOf } from './status.js';
import { Team } from './Team.js';
import { END_DAY, useBattleCursor, type BattleCursor } from './useBattleCursor.js';

function motionIn<T extends GameTypes>(
  lens: BattleLens<T>,
  motion?: Motion<T>,
): Motion<BattleTypes> | undefined {
  const before = motion && lens.battle(motion.before);
  const event = motion && lens.event(motion.event);
  return motion && before && event && { ...motion, before, event };
}

function sourcesOf(motion?: Motion<BattleTypes>): number[] | undefined {
  if (motion?.event.type === 'guardLost') return [motion.event.section];
  return motion?.event.type === 'effect' ? motion.event.from : undefined;
}

/** The question, and beside it what the captain under the cursor does. */
function questionRow(
  battle: Battle,
  { section, typedRow, isStrayDigit, ninja }: BattleCursor,
  width: number,
): Row {
  const { playerOwns, captain } = battle.sections[section];
  const role = !playerOwns && captain?.role && EFFECTS[captain.role];
  const whose =
    !hasRule(battle, 'freeOrder') && ninja !== undefined && strong('accent', ` ${ninjaName(battle, ninja)}`);
  const question = [strong('text', battleQuestion(battle)), whose];
  if (isStrayDigit) return tint('accent', 'Digits name a row and then a column, from 1 to 3.');
  if (typedRow !== undefined) return [question, dim(` Row ${typedRow}, column?`)];
  const gloss = role && [strong('theirs', role.label), dim(`: ${role.gist}`)];
  return fullestFit(width, joined([question, gloss], '  '), gloss || question, question);
}

/** New words may have this share of the log's room. Before the first move it has little to tell. */
const NEW_WORDS_SHARE = { atFirst: 0.75, later: 0.5 };

interface BattleBoardProps<T extends GameTypes> {
  lens: BattleLens<T>;
  /** The battle on show. */
  battle: Battle;
  /** In place of its belt and its map. */
  subtitle?: string[];
}

/** Ninja Quest, Tactics, and every castle on The Shadow Road. */
export function BattleBoard<T extends GameTypes>({
  lens,
  battle: real,
  subtitle,
}: BattleBoardProps<T>): ReactNode {
  const screen = useGameScreen<T>();
  const { glyphs, showArt } = useTheme();
  const { keymap } = useServices();
  const body = useBody();

  const cursor = useBattleCursor(screen, lens, real);
  const motion = motionIn(lens, screen.moment.motion);
  const plan = screen.isAnimating ? [] : cursor.pencil.moves;
  const battle = plan.length > 0 ? cursor.pencil.imagined : real;
  const visit = visitOnShow(battle, motion);
  const focus: Focus = {
    section: visit?.section ?? cursor.section,
    ninja: visit?.ninja ?? (motion ? undefined : cursor.ninja),
    showsOdds: screen.odds !== undefined && !motion,
  };
  const isClickable = takesClicks(screen);

  useDetails(() => battleDetails(battle, screen.odds !== undefined, moveInFocus(focus)));
  const said = screen.feed.note;
  const note = screen.hint && plan.length > 0 ? `Before your pencil: ${said}` : said;
  const bare = boardLayout(body, real, showArt);
  const isSettingScene = real.about !== undefined && isUntouched(real);
  const teaches = screen.canMove && !motion && note === undefined && !isSettingScene;
  // In a low window they have the log's place, so that the fight in view stays in view.
  const share = NEW_WORDS_SHARE[isUntouched(real) ? 'atFirst' : 'later'];
  const wordsRoom = bare.isSwapped ? bare.log : { ...bare.log, height: Math.floor(bare.log.height * share) };
  const newWords = useNewWords(
    teaches ? battleWords(battle, moveInFocus(focus)) : [],
    screen.feed.moves,
    wordsRoom,
  );
  const wordsHeight = newWords.length > 0 ? newWords.length + 2 : 0;
  const layout = boardLayout(body, real, showArt, noteHeightFor(note, bare.note.width) || wordsHeight);
  const isAskedToEnd = focus.showsOdds && mayWithdraw(real) && !cursor.offered && !canTakeMore(real);
  const others = othersOnBoard(screen, lens, real, glyphs);
  const promptWidth = body.width - 2;
  const sends = plan.filter((move) => move.type === 'send');

  const [lanterns, outlook] = outlookStatus(screen, battle, glyphs, isNarrow(body) ? 'win' : 'win chance');
  const prompt = (): Row => {
    if (visit) return `${ninjaName(battle, visit.ninja)} goes to section ${sectionName(visit.section)}.`;
    if (motion || readyNinjas(real).length === 0) return MORNING;
    if (cursor.pencil.objection) return tint('theirs', cursor.pencil.objection);
    if (plan.length > 0) return planRow(real, cursor.pencil, focus.showsOdds, promptWidth, glyphs);
    if (others.plan) {
      const imagined = others.plan.moves.reduce(afterSuccess, real);
      return planRow(real, { ...others.plan, imagined }, focus.showsOdds, promptWidth, glyphs);
    }
    if (isAskedToEnd)
      return strong('text', `Nothing more can be taken. Press ${keymap.shortLabel(END_DAY)} to end the day.`);
    return cursor.offered
      ? strong('text', `Press ${keymap.shortLabel(CONFIRM)} to end the day.`)
      : questionRow(battle, cursor, promptWidth + 1);
  };

  const team = (
    <Team
      {...layout.team}
      members={membersOf(
        battle,
        focus,
        sends.map(({ ninja }) => ninja),
        others.owners,
      )}
      chosen={focus.ninja}
      statusTitle={chanceTitle(focus)}
      onPick={isClickable ? cursor.choose : undefined}
    />
  );
  const log = (
    <CombatLog {...layout.log} {...screen.feed} note={undefined} title="Combat log" welcome={real.about} />
  );
  const duel = (
    <DuelPane
      {...layout.duel}
      captionHeight={layout.captionHeight}
      battle={battle}
      motion={motion}
      focus={focus}
    />
  );
  const sensei = note && <SenseiNote {...layout.note} note={note} />;
  const words = newWords.length > 0 && (
    <NewWords {...(layout.isSwapped ? layout.log : layout.note)} rows={newWords} />
  );
  return (
    <RowGameFrame
      subtitle={subtitle ?? subtitleOf(battle)}
      status={[...statusOf(battle), lanterns, plan.length > 0 ? column('in pencil', 9, SELECTED) : outlook]}
      prompt={prompt()}
      keys={keysOf(battle, cursor, screen.mode.mayTakeBack, isAskedToEnd)}
      goals={battleGoals(battle)}
    >
      <Box>
        <Box flexDirection="column">
          <Grid
            battle={battle}
            cell={layout.cell}
            focus={focus}
            sources={sourcesOf(motion)}
            labels={others.labels}
            pencilled={Object.fromEntries(sends.map(({ section }, index) => [section, index + 1]))}
            onPick={isClickable ? cursor.pick : undefined}
          />
          {layout.isSwapped ? words || log : team}
        </Box>
        <Box flexDirection="column">
          {layout.isSwapped ? (
            (!motion && sensei) || duel
          ) : (
            <>
              {duel}
              {sensei || words}
            </>
          )}

          {layout.isSwapped ? team : log}
        </Box>
      </Box>
    </RowGameFrame>
  );
}

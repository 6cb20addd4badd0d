import { Box } from 'ink';
import type { ReactNode } from 'react';
import { EFFECTS } from '../../../engine/games/battle/effects/list.js';
import { sectionName } from '../../../engine/games/battle/grid.js';
import type { BattleLens } from '../../../engine/games/battle/lens.js';
import type { Battle } from '../../../engine/games/battle/model.js';
import { hasRule, mayWithdraw, readyNinjas } from '../../../engine/games/battle/queries.js';
import { afterSuccess, canTakeMore } from '../../../engine/games/battle/rules.js';
import type { BattleTypes } from '../../../engine/games/battle/types.js';
import type { GameTypes } from '../../../engine/types.js';
import { battleDetails } from '../../../narration/games/battle/details.js';
import { battleQuestion, MORNING } from '../../../narration/games/battle/events.js';
import { ninjaName } from '../../../narration/games/battle/names.js';
import { CombatLog } from '../../components/CombatLog.js';
import { useBody } from '../../components/Frame.js';
import { SenseiNote } from '../../components/SenseiNote.js';
import type { Motion } from '../../hooks/playhead.js';
import { ACT } from '../../input/actions.js';
import { useDetails } from '../../input/useKeys.js';
import { useServices } from '../../services.js';
import { takesClicks } from '../../table/controls.js';
import { GameFrame } from '../../table/GameFrame.js';
import type { Table } from '../../table/view.js';
import { fullestFit, rowWidth } from '../../text/layOut.js';
import { column, dim, joined, SELECTED, strong, tint, type Row } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';
import { visitOnShow } from './cast.js';
import { companionsOf } from './company.js';
import { DuelPane } from './DuelPane.js';
import { moveInFocus, type Focus } from './focus.js';
import { Grid } from './Grid.js';
import { outlookStatus } from './lanterns.js';
import { boardLayout } from './layout.js';
import { membersOf } from './members.js';
import { OddsTable } from './OddsTable.js';
import { keysOf, planRow, statusOf, subtitleOf } from './status.js';
import { Team } from './Team.js';
import { END_DAY, useBattleCursor, type BattleCursor } from './useBattleCursor.js';
import { useWelcome } from './useWelcome.js';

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
function questionRow(battle: Battle, { section, typedRow }: BattleCursor, width: number): Row {
  const { playerOwns, captain } = battle.sections[section];
  const role = !playerOwns && captain?.role && EFFECTS[captain.role];
  const question = strong('text', battleQuestion(battle));
  if (typedRow !== undefined) return [question, dim(` Row ${typedRow}, column?`)];
  const gloss = role && [strong('theirs', role.label), dim(`: ${role.gist}`)];
  return fullestFit(width, joined([question, gloss], '  '), gloss || question, question);
}

interface BattleBoardProps<T extends GameTypes> {
  table: Table<T>;
  lens: BattleLens<T>;
  /** The battle on show. */
  battle: Battle;
}

/** Ninja Quest, Tactics, and every castle on The Shadow Road. */
export function BattleBoard<T extends GameTypes>({
  table,
  lens,
  battle: real,
}: BattleBoardProps<T>): ReactNode {
  const { glyphs, showArt } = useTheme();
  const { keymap } = useServices();
  const body = useBody();

  const cursor = useBattleCursor(table, lens, real);
  const motion = motionIn(lens, table.moment.motion);
  const plan = table.isAnimating ? [] : cursor.pencil.moves;
  const battle = plan.length > 0 ? cursor.pencil.imagined : real;
  const visit = visitOnShow(battle, motion);
  const focus: Focus = {
    section: visit?.section ?? cursor.section,
    ninja: visit?.ninja ?? (motion ? undefined : cursor.ninja),
    showsOdds: table.odds !== undefined && !motion,
  };
  const isClickable = takesClicks(table);
  const welcomes = useWelcome(real, table.canMove);
  useDetails(() => battleDetails(battle, table.odds !== undefined, moveInFocus(focus)));
  const said = table.feed.note;
  const note = table.hint && plan.length > 0 ? `Before your pencil: ${said}` : said;
  const layout = boardLayout(body, real, { showArt, showsOdds: table.odds !== undefined, note });
  const companions = companionsOf(table, lens, real, glyphs);
  const promptWidth = body.width - 2 - rowWidth(table.company?.turn);
  const sends = plan.filter((move) => move.type === 'send');

  const [lanterns, outlook] = outlookStatus(table, battle, glyphs);
  const prompt = (): Row => {
    if (visit) return `${ninjaName(battle, visit.ninja)} goes to section ${sectionName(visit.section)}.`;
    if (motion || readyNinjas(real).length === 0) return MORNING;
    if (cursor.pencil.objection) return tint('theirs', cursor.pencil.objection);
    if (plan.length > 0) return planRow(real, cursor.pencil, focus.showsOdds, promptWidth, glyphs);
    if (companions.plan) {
      const imagined = companions.plan.moves.reduce(afterSuccess, real);
      return planRow(real, { ...companions.plan, imagined }, focus.showsOdds, promptWidth, glyphs);
    }
    if (focus.showsOdds && mayWithdraw(real) && !cursor.offered && !canTakeMore(real))
      return strong('text', `Nothing more can be taken. Press ${keymap.shortLabel(END_DAY)} to withdraw.`);
    return cursor.offered
      ? strong(
          'text',
          `Press ${keymap.shortLabel(ACT)} to ${mayWithdraw(real) ? 'withdraw' : 'end the day'}.`,
        )
      : questionRow(battle, cursor, promptWidth + 1);
  };

  const team = (
    <Team
      {...layout.team}
      members={membersOf(
        battle,
        focus,
        sends.map(({ ninja }) => ninja),
        companions.owners,
      )}
      chosen={focus.ninja}
      hasLegend={focus.showsOdds && hasRule(battle, 'freeOrder')}
      statusTitle={focus.showsOdds ? `at ${sectionName(focus.section)}` : ' '.repeat(6)}
      onPick={isClickable ? cursor.choose : undefined}
    />
  );
  const log = (
    <CombatLog {...layout.log} {...table.feed} note={undefined} title="Combat log" welcomes={welcomes} />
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
  return (
    <GameFrame
      table={table}
      subtitle={subtitleOf(battle)}
      status={[...statusOf(battle), lanterns, plan.length > 0 ? column('in pencil', 9, SELECTED) : outlook]}
      prompt={prompt()}
      keys={keysOf(battle, cursor, table.mode.mayTakeBack)}
    >
      <Box>
        <Box flexDirection="column">
          <Grid
            battle={battle}
            cell={layout.cell}
            focus={focus}
            sources={sourcesOf(motion)}
            marks={companions.marks}
            pencilled={Object.fromEntries(sends.map(({ section }, index) => [section, index + 1]))}
            onPick={isClickable ? cursor.pick : undefined}
          />
          {layout.isSwapped ? log : team}
        </Box>
        <Box flexDirection="column">
          {layout.isSwapped ? (
            (!motion && sensei) || duel
          ) : (
            <>
              {duel}
              {sensei}
            </>
          )}
          {layout.oddsTable && <OddsTable {...layout.oddsTable} battle={battle} focus={focus} />}
          {layout.isSwapped ? team : log}
        </Box>
      </Box>
    </GameFrame>
  );
}

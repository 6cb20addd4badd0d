import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { GameTypes } from '../../../engine/game.js';
import { isStanding } from '../../../engine/games/battle/duel.js';
import type { BattleLens } from '../../../engine/games/battle/lens.js';
import {
  MAP_SIDE,
  type Battle,
  type BattleMove,
  type BattleTypes,
} from '../../../engine/games/battle/model.js';
import {
  endingDayLoses,
  hasRule,
  ninjaById,
  readyNinjas,
  sectionName,
} from '../../../engine/games/battle/queries.js';
import { oddsOfSending } from '../../../engine/games/battle/sensei/fight.js';
import { clamp } from '../../../engine/util/lists.js';
import { battleQuestion, MORNING } from '../../../narration/games/battle/events.js';
import { ninjaName, percent } from '../../../narration/words.js';
import { CombatLog } from '../../components/CombatLog.js';
import { useBody } from '../../components/Frame.js';
import type { Area } from '../../components/Panel.js';
import type { Motion } from '../../hooks/playhead.js';
import { ACT, MOVES, NEXT, type KeyHint } from '../../input/actions.js';
import { useServices } from '../../services.js';
import { takesClicks } from '../../table/controls.js';
import { GameFrame, oddsStatus, SENSEI_KEY } from '../../table/GameFrame.js';
import type { Table } from '../../table/view.js';
import { dim, strong, tint, toneOfChance, type Row } from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';
import { useTheme } from '../../theme/theme.js';
import { statusOf } from './captions.js';
import { visitOnShow } from './cast.js';
import { DuelPane } from './DuelPane.js';
import { Grid } from './Grid.js';
import { Team, type TeamMember } from './Team.js';
import { END_DAY, useBattleCursor, type BattleCursor } from './useBattleCursor.js';

function layoutFor(
  { width, height }: Area,
  showArt: boolean,
): Record<'cell' | 'team' | 'duel' | 'log', Area> {
  const cellWidth = clamp(Math.floor(width / 6), 11, 44);
  const teamRows = height < 21 ? 8 : height >= 48 && cellWidth >= 31 ? 14 : 9;
  const cell = { width: cellWidth, height: Math.floor((height - teamRows) / MAP_SIDE) };
  const left = cell.width * MAP_SIDE;
  const duel = { width: width - left, height: showArt ? Math.floor(height / 2) : 5 };
  return {
    cell,
    team: { width: left, height: height - cell.height * MAP_SIDE },
    duel,
    log: { width: duel.width, height: height - duel.height },
  };
}

function promptOf(
  battle: Battle,
  motion: Motion<BattleTypes> | undefined,
  { typedRow }: BattleCursor,
  endDayKey: string,
  hint?: BattleMove,
): Row {
  const visit = visitOnShow(battle, motion);
  if (visit) return `${ninjaName(visit.ninja)} goes to section ${sectionName(visit.section)}.`;
  if (motion || readyNinjas(battle).length === 0) return MORNING;

  if (hint?.type === 'endDay') return strong('text', `Press ${endDayKey} to end the day.`);
  return [strong('text', battleQuestion(battle)), typedRow !== undefined && dim(` Row ${typedRow}, column?`)];
}

function keysOf(battle: Battle): KeyHint[] {
  if (!hasRule(battle, 'freeOrder')) return [[MOVES, 'move'], [ACT, 'send'], SENSEI_KEY];
  return [
    [NEXT, 'ninja'],
    [ACT, 'send'],
    SENSEI_KEY,
    [END_DAY, endingDayLoses(battle) ? 'give up' : 'end day'],
    [MOVES, 'move'],
  ];
}

function welcomeTo(battle: Battle, { guard, captain }: Glyphs): string {
  return battle.sections.some((section) => section.captain)
    ? `Claim every section in time. Each ${guard} is a guard, and ${captain} the captain, as performance/ability. Find who matches whom.`
    : `Claim all nine sections. Each ${guard} is an opponent to beat, one duel after another. The fallen never return.`;
}

function membersOf(battle: Battle, section: number, showsOdds: boolean): TeamMember[] {
  return battle.team.map((ninja) => {
    const isAvailable = isStanding(ninja) && !battle.sent.includes(ninja.id);
    let status: Row = !isStanding(ninja) ? tint('theirs', 'out') : !isAvailable && dim('sent');
    if (isAvailable && showsOdds && !battle.sections[section].playerOwns) {
      const { claims } = oddsOfSending(battle, { ninja: ninja.id, section });
      status = tint(toneOfChance(claims), percent(claims));
    }
    return { ninja, fullAbility: ninjaById(battle.originalTeam, ninja.id).ability, isAvailable, status };
  });
}

function motionIn<T extends GameTypes>(
  lens: BattleLens<T>,
  motion?: Motion<T>,
): Motion<BattleTypes> | undefined {
  const [before, event] = [motion && lens.battle(motion.before), motion && lens.event(motion.event)];
  return motion && before && event && { ...motion, before, event };
}

interface BattleBoardProps<T extends GameTypes> {
  table: Table<T>;
  lens: BattleLens<T>;
  /** The battle on show. */
  battle: Battle;
}

/** Ninja Quest, Tactics, and every castle on The Shadow Road. */
export function BattleBoard<T extends GameTypes>({ table, lens, battle }: BattleBoardProps<T>): ReactNode {
  const { glyphs, showArt } = useTheme();
  const { keymap } = useServices();
  const layout = layoutFor(useBody(), showArt);
  const cursor = useBattleCursor(table, lens, battle);
  const motion = motionIn(lens, table.moment.motion);
  const visit = visitOnShow(battle, motion);
  const section = visit?.section ?? cursor.section;
  const ninja = visit?.ninja ?? (motion ? undefined : cursor.ninja);
  const showsOdds = table.odds !== undefined && !motion;
  const isClickable = takesClicks(table);

  return (
    <GameFrame
      table={table}
      subtitle={battle.map.name}
      status={[...statusOf(battle), oddsStatus(table, 'win')]}
      prompt={promptOf(
        battle,
        motion,
        cursor,
        keymap.shortLabel(END_DAY),
        table.hint?.move ? lens.move(table.hint.move) : undefined,
      )}
      keys={keysOf(battle)}
    >
      <Box>
        <Box flexDirection="column">
          <Grid
            battle={battle}
            cell={layout.cell}
            cursor={section}
            oddsFor={showsOdds ? ninja : undefined}
            onPick={isClickable ? cursor.send : undefined}
          />
          <Team
            {...layout.team}
            members={membersOf(battle, section, showsOdds)}
            chosen={ninja}
            statusTitle={showsOdds ? `at ${sectionName(section)}` : ' '.repeat(6)}
            onPick={isClickable ? cursor.choose : undefined}
          />
        </Box>
        <Box flexDirection="column">
          <DuelPane
            {...layout.duel}
            battle={battle}
            motion={motion}
            ninja={ninja}
            section={section}
            showsOdds={showsOdds}
          />
          <CombatLog {...layout.log} {...table.feed} title="Combat log" welcome={welcomeTo(battle, glyphs)} />
        </Box>
      </Box>
    </GameFrame>
  );
}

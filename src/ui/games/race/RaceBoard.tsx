import { Box } from 'ink';
import { useState, type ReactNode } from 'react';
import { worthOf } from '../../../engine/games/race/board.js';
import { FEWEST_RACERS, type Race, type RaceTypes } from '../../../engine/games/race/model.js';
import { comingTurn } from '../../../engine/games/race/rules.js';
import { playersOf } from '../../../engine/games/trail/players.js';
import { spaceAfter } from '../../../engine/games/trail/steps.js';
import { seatsInPlay } from '../../../engine/games/trail/walk.js';
import { clamp } from '../../../engine/util/lists.js';
import { dieQuestion } from '../../../narration/games/race/choices.js';
import { RACE_WELCOME, raceNarrator } from '../../../narration/games/race/narrator.js';
import { faceOf } from '../../../narration/games/race/review.js';
import { shorten } from '../../../terminal/width.js';
import { CombatLog } from '../../components/CombatLog.js';
import { useBody } from '../../components/Frame.js';
import type { Area } from '../../components/Panel.js';
import { ACT, DOWN, LEFT, MOVES, NEXT, PREVIOUS, RIGHT } from '../../input/actions.js';
import { takesClicks, useHint, useMoveKeys } from '../../table/controls.js';
import { GameFrame, oddsStatus, SENSEI_KEY } from '../../table/GameFrame.js';
import type { Table } from '../../table/view.js';
import { strong } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';
import { Standings } from '../trail/Standings.js';
import { spacesOnShow, Track, TRACK_COLUMNS, TRACK_ROWS, trackCell } from '../trail/Track.js';
import { DieCard } from './DieCard.js';
import { LandingPane } from './LandingPane.js';

/** The narrowest space that has room for its worth. */
const NARROWEST_SPACE = 6;

export function raceCell(body: Area): Area {
  return trackCell(body, NARROWEST_SPACE);
}

/** Whose chance the header shows: the viewer's own, or at one keyboard that of the next person to move. */
function seatInView(race: Race, own?: number): number {
  const people = seatsInPlay(race).filter((seat) => !playersOf(race)[seat].belt);
  return own ?? people.find((seat) => seat >= race.seat) ?? people.at(0) ?? race.seat;
}

function useDieCursor(table: Table<RaceTypes>): number {
  const { latest } = table;
  const [wanted, setWanted] = useState({ index: 0, at: latest });
  const index = wanted.at === latest ? wanted.index : 0;
  const choose = (next: number): void => void (next >= 0 && setWanted({ index: next, at: latest }));
  useHint(table, (move) => choose(latest.hand.indexOf(faceOf(move))));
  useMoveKeys(table, ({ key, is }) => {
    if (is(ACT)) table.play({ type: 'takeDie', face: latest.hand[index] });
    else if (is(NEXT, PREVIOUS)) choose(1 - index);
    else choose(is(...MOVES) ? Number(is(RIGHT, DOWN)) : latest.hand.indexOf(Number(key)));
  });
  return index;
}

export function RaceBoard({ table }: { table: Table<RaceTypes> }): ReactNode {
  const { width, height } = useBody();
  const { ellipsis } = useTheme().glyphs;
  const cursor = useDieCursor(table);
  const { state: race, motion } = table.moment;
  const rolling = motion?.event.type === 'diceRolled' && !motion.hasLanded ? motion.event : undefined;
  const [seat, hand] = [rolling?.player ?? race.seat, rolling?.dice ?? race.hand];
  const isFirstRound = (rolling ? comingTurn(race) : race).round === 1;
  const isChoosing = race.phase === 'choosing';
  const selected = isChoosing
    ? table.canMove && !motion
      ? cursor
      : -1
    : rolling
      ? -1
      : hand.indexOf(race.roll?.face ?? 0);
  const spaces = spacesOnShow(race, motion);

  const cell = raceCell({ width, height });
  const trackHeight = cell.height * TRACK_ROWS;
  // In a narrow window the track needs the whole width, and the log shows in place of the standings when scrolled.
  const isNarrow = width - cell.width * TRACK_COLUMNS < 24;
  const left = isNarrow ? width - 24 : cell.width * TRACK_COLUMNS;
  const room = height - trackHeight;
  const diceHeight = Math.max(5, Math.round(room * 0.55));
  const standingsHeight = isNarrow ? room : clamp(race.names.length + 3, 4, Math.ceil(height * 0.58));

  const track = (
    <Track
      cell={isNarrow ? { ...cell, width: Math.floor(width / TRACK_COLUMNS) } : cell}
      trail={race}
      spaces={spaces}
      current={seat}
      worthAt={(space) => worthOf(race.board, space)}
      landings={
        isChoosing ? (selected === 1 ? hand.toReversed() : hand).map((face) => spaceAfter(race, face)) : []
      }
    />
  );
  const standings = (
    <Standings width={width - left} height={standingsHeight} trail={race} spaces={spaces} current={seat} />
  );
  const inView = seatInView(race, table.company?.seat);
  const advice = table.odds?.advice;
  const odds = table.odds && { advice: advice && { ...advice, chance: advice.bySeat?.[inView] ?? null } };
  const name = shorten(race.names[seat], width - 36, ellipsis);

  return (
    <GameFrame
      table={table}
      status={[
        race.finisher === undefined ? `Round ${race.round}` : strong('theirs', 'Last round'),
        oddsStatus(
          { odds },
          `${shorten(race.names[inView], 10, ellipsis)} wins${race.names.length > FEWEST_RACERS ? ' about' : ''}`,
        ),
      ]}
      prompt={
        selected >= 0 && isChoosing
          ? strong('text', dieQuestion({ ...race, names: race.names.with(seat, name) }))
          : `${name}'s turn...`
      }
      keys={[[[LEFT, RIGHT], 'choose'], [ACT, 'take'], SENSEI_KEY]}
    >
      {isNarrow && (
        <Box flexDirection="column" alignSelf="center">
          {track}
        </Box>
      )}
      <Box>
        <Box flexDirection="column">
          {!isNarrow && track}
          <Box>
            {hand.map((face, index) => (
              <DieCard
                key={index}
                width={index === 0 ? Math.ceil(left / 2) : Math.floor(left / 2)}
                height={diceHeight}
                race={race}
                face={face}
                title={index === 0 && !isFirstRound ? 'Left over' : 'Rolled'}
                isSelected={index === selected}
                tumble={
                  rolling && (index === 1 || isFirstRound) ? (motion?.frame ?? 0) + 2 * index : undefined
                }
                onPick={takesClicks(table) ? () => table.play({ type: 'takeDie', face }) : undefined}
              />
            ))}
          </Box>
          <LandingPane width={left} height={room - diceHeight} race={race} />
        </Box>
        <Box flexDirection="column">
          {!isNarrow && standings}
          <CombatLog
            {...table.feed}
            width={width - left}
            height={isNarrow ? room : height - standingsHeight}
            title="Log"
            welcome={`${RACE_WELCOME} ${raceNarrator.rules.slice(1).join(' ')}`}
          >
            {isNarrow ? standings : undefined}
          </CombatLog>
        </Box>
      </Box>
    </GameFrame>
  );
}

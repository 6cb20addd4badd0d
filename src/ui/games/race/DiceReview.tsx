import { Box } from 'ink';
import { useState, type ReactNode } from 'react';
import { dieLeft, worthOf } from '../../../engine/games/race/board.js';
import type { RaceMoveReview, RaceTypes } from '../../../engine/games/race/model.js';
import { race } from '../../../engine/games/race/race.js';
import { costliestDie } from '../../../engine/games/race/sensei/review.js';
import { spaceAfter } from '../../../engine/games/trail/steps.js';
import { positionsOf } from '../../../engine/history.js';
import { caseFor } from '../../../narration/games/race/choices.js';
import { dieVerdict, faceOf } from '../../../narration/games/race/review.js';
import { percent } from '../../../narration/words.js';
import { Chart } from '../../components/Chart.js';
import { SenseiNote } from '../../components/CombatLog.js';
import { BACK_KEYS, CHOOSE_KEYS, Frame, useBody } from '../../components/Frame.js';
import { List } from '../../components/List.js';
import { Panel } from '../../components/Panel.js';
import { useSelection } from '../../hooks/useSelection.js';
import { TAKE_OVER, WATCH } from '../../input/actions.js';
import { useKeys } from '../../input/useKeys.js';
import { useServices } from '../../services.js';
import { ShortReview } from '../../table/ShortReview.js';
import type { ReviewProps } from '../../table/view.js';
import { dim, DIM, GAP, rightColumn, SELECTED, toneOfChance, type Row } from '../../text/row.js';
import { pointsColumn, pointsSpan } from '../battle/reviewParts.js';
import { Track, TRACK_COLUMNS, TRACK_ROWS } from '../trail/Track.js';
import { raceCell } from './RaceBoard.js';

function cells([number, name, ...figures]: Row[], width: number): Row {
  return [number, name, GAP, width >= 36 ? figures : figures.slice(0, 2), ' '];
}

/** Every choice of die, each with the track as it stood. */
export function DiceReview({ save, review }: ReviewProps<RaceTypes>): ReactNode {
  const { navigation, lobby } = useServices();
  const { width, height } = useBody();
  const { moves, players } = review;
  const [positions] = useState(() => positionsOf(race, save));
  const worst = costliestDie(review);
  const [index, select] = useSelection(moves.length, 5, worst ? moves.indexOf(worst) : 0);
  const move = moves.at(index);
  useKeys(
    ({ is }) =>
      move && is(TAKE_OVER) && navigation.go({ to: 'play', match: lobby.takeOver(save, move.number - 1) }),
  );
  if (!move) return <ShortReview save={save} review={review} />;

  const [before, player] = [positions[move.number - 1], players[move.player]];
  const cell = raceCell({ width, height });
  const isNarrow = width - cell.width * TRACK_COLUMNS < 24;
  const left = isNarrow ? Math.floor(width / 2) : cell.width * TRACK_COLUMNS;
  const room = height - cell.height * TRACK_ROWS;
  const noteHeight = isNarrow ? room : 5;
  const chances = [player.start, ...moves.map((other) => other.chances[move.player])];
  const note = [
    move === worst && 'Costliest:',
    dieVerdict(review, move),
    move.skill < 0 && caseFor(before, faceOf(move.best)),
  ];
  const track = (
    <Track
      cell={cell}
      trail={before}
      spaces={before.boardSpace}
      current={move.player}
      worthAt={(space) => worthOf(before.board, space)}
      landings={[faceOf(move.move), ...move.dice].map((face) => spaceAfter(before, face))}
    />
  );
  const rowOf = (item: RaceMoveReview, isSelected: boolean): Row =>
    cells(
      [
        rightColumn(`${item.number} `, String(moves.length).length + 1, DIM),
        { ...(isSelected && SELECTED), text: players[item.player].name },
        [` ${faceOf(item.move)}`, dim(` ${dieLeft(item.dice, faceOf(item.move))}`)],
        pointsColumn(item.skill, 6),
        rightColumn(percent(item.chances[item.player]), 5),
      ],
      width - left,
    );

  return (
    <Frame
      title="Review"
      subtitle={player.name}
      status={[
        `start ${percent(player.start)}`,
        ['skill ', pointsSpan(player.skill)],
        ['luck ', pointsSpan(player.luck)],
      ]}
      prompt={[
        `Take over at move ${move.number}, as practice?`,
        GAP,
        review.isEstimate && dim('all are estimates '),
      ]}
      keys={[[TAKE_OVER, 'take over'], CHOOSE_KEYS, [WATCH, 'watch'], ...BACK_KEYS]}
    >
      {isNarrow && (
        <Box flexDirection="column" alignSelf="center">
          {track}
        </Box>
      )}
      <Box>
        <Box flexDirection="column">
          {!isNarrow && track}
          {!isNarrow && (
            <Panel
              width={left}
              height={room - noteHeight}
              title={[player.name, dim("'s win chance by move")]}
              padding={1}
            >
              <Chart
                width={left - 4}
                height={room - noteHeight - 2}
                values={chances}
                min={0}
                max={1}
                label={percent}
                toneOf={(at) => toneOfChance(chances[at])}
                marked={index + 1}
              />
            </Panel>
          )}
          <SenseiNote width={left} height={noteHeight} note={note.filter(Boolean).join(' ')} />
        </Box>
        <List
          width={width - left}
          height={isNarrow ? room : height}
          title="Moves"
          header={cells(
            [dim(' # '), dim('Who'), dim('Took'), rightColumn('Skill', 6, DIM), rightColumn('Win', 5, DIM)],
            width - left,
          )}
          items={moves}
          index={index}
          rowOf={rowOf}
          onPick={select}
        />
      </Box>
    </Frame>
  );
}

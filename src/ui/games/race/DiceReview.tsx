import { useState, type ReactNode } from 'react';
import { isMistake } from '#engine/advice.js';
import type { RaceMoveReview, RaceTypes } from '#engine/games/race/model.js';
import { race } from '#engine/games/race/race.js';
import { costliestDie } from '#engine/games/race/sensei/review.js';
import { positionsOf } from '#engine/history.js';
import { caseFor } from '#narration/games/race/choices.js';
import { dieVerdict, faceOf } from '#narration/games/race/review.js';
import { percent } from '#narration/words.js';
import { BACK_KEYS, CHOOSE_KEYS, useBody } from '#ui/components/Frame.js';
import { ShortReview } from '#ui/gameScreen/ShortReview.js';
import { useTakeOver } from '#ui/gameScreen/useTakeOver.js';
import type { ReviewProps } from '#ui/gameScreen/view.js';
import { useSelection } from '#ui/hooks/useSelection.js';
import { TAKE_OVER, WATCH } from '#ui/input/actions.js';
import { Chart } from '#ui/rows/Chart.js';
import { List } from '#ui/rows/List.js';
import { Panel } from '#ui/rows/Panel.js';
import { nameSpan } from '#ui/rows/playerSpans.js';
import { dim, DIM, GAP, rightColumn, type Row } from '#ui/rows/row.js';
import { RowFrame } from '#ui/rows/RowFrame.js';
import { SenseiNote } from '#ui/rows/SenseiNote.js';
import { toneOfChance } from '#ui/theme/tones.js';
import { balanceStatus, pointsColumn } from '../battle/reviewParts.js';
import { AroundTrack, raceLayout } from './AroundTrack.js';

const HEADINGS = [
  dim(' # '),
  dim('Who'),
  dim('Took'),
  rightColumn('Skill', 6, DIM),
  rightColumn('Win', 5, DIM),
];

/** A narrower list drops its last column. */
const WIDTH_FOR_WIN = 36;

function cells([number, name, ...figures]: Row[], width: number): Row {
  return [number, name, GAP, width >= WIDTH_FOR_WIN ? figures : figures.slice(0, 2), ' '];
}

/** Every choice of die, each with the track as it stood. */
export function DiceReview({ save, review }: ReviewProps<RaceTypes>): ReactNode {
  const { width, height } = useBody();
  const { moves, players } = review;
  const [positions] = useState(() => positionsOf(race, save));
  const worst = costliestDie(review);
  const [index, select] = useSelection(moves.length, 5, worst ? moves.indexOf(worst) : 0);
  const move = moves.at(index);
  useTakeOver(save, move?.number);
  if (!move) return <ShortReview save={save} review={review} />;

  const before = positions[move.number - 1];
  const player = players[move.player];
  const layout = raceLayout({ width, height }, Math.floor(width / 2));
  const { isNarrow, under, side } = layout;
  const noteHeight = isNarrow ? under.height : 5;
  const chartHeight = under.height - noteHeight;
  const chances = [player.start, ...moves.map((other) => other.chances[move.player])];
  const note = [
    move === worst && 'Costliest:',
    dieVerdict(review, move),
    isMistake(move) && caseFor(before, faceOf(move.best)),
  ];

  const rowOf = (item: RaceMoveReview, isSelected: boolean): Row =>
    cells(
      [
        rightColumn(`${item.number} `, String(moves.length).length + 1, DIM),
        { ...nameSpan(players[item.player].name, item.player), inverse: isSelected },
        rightColumn(faceOf(item.move), 4),
        pointsColumn(item.skill, 6),
        rightColumn(percent(item.chances[item.player]), 5),
      ],
      side.width,
    );

  return (
    <RowFrame
      title="Review"
      subtitle={player.name}
      status={balanceStatus(player)}
      prompt={[
        `Take over at move ${move.number}, as practice?`,
        GAP,
        review.isEstimate && dim('all are estimates '),
      ]}
      keys={[[TAKE_OVER, 'take over'], CHOOSE_KEYS, [WATCH, 'replay'], ...BACK_KEYS]}
    >
      <AroundTrack
        layout={layout}
        race={before}
        current={move.player}
        faces={[faceOf(move.move), ...move.dice]}
        under={
          <>
            {!isNarrow && (
              <Panel
                width={under.width}
                height={chartHeight}
                title={[player.name, dim("'s win chance by move")]}
                padding={1}
              >
                <Chart
                  width={under.width - 4}
                  height={chartHeight - 2}
                  values={chances}
                  min={0}
                  max={1}
                  label={percent}
                  toneOf={(at) => toneOfChance(chances[at])}
                  marked={index + 1}
                />
              </Panel>
            )}
            <SenseiNote width={under.width} height={noteHeight} note={note.filter(Boolean).join(' ')} />
          </>
        }
        side={
          <List
            {...side}
            title="Moves"
            header={cells(HEADINGS, side.width)}
            items={moves}
            index={index}
            rowOf={rowOf}
            onPick={select}
          />
        }
      />
    </RowFrame>
  );
}

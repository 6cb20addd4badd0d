import { useState, type ReactNode } from 'react';
import { isMistake } from '#engine/advice.js';
import type { RaceTypes } from '#engine/games/race/model.js';
import { race } from '#engine/games/race/race.js';
import { costliestDie } from '#engine/games/race/sensei/review.js';
import { positionsOf } from '#engine/history.js';
import { caseFor } from '#narration/games/race/choices.js';
import { dieVerdict, faceOf } from '#narration/games/race/review.js';
import { SKILL_AND_LUCK } from '#narration/meanings.js';
import { percent } from '#narration/words.js';
import { Chart } from '#ui/components/Chart.js';
import { BACK_KEYS, CHOOSE_KEYS, Frame, useBody } from '#ui/components/Frame.js';
import { List } from '#ui/components/List.js';
import { Panel, REST } from '#ui/components/Panel.js';
import { PlayerName } from '#ui/components/Player.js';
import { SenseiNote } from '#ui/components/SenseiNote.js';
import { Column } from '#ui/components/Text.js';
import { ShortReview } from '#ui/gameScreen/ShortReview.js';
import { useTakeOver } from '#ui/gameScreen/useTakeOver.js';
import type { ReviewProps } from '#ui/gameScreen/view.js';
import { useSelection } from '#ui/hooks/useSelection.js';
import { TAKE_OVER, WATCH } from '#ui/input/actions.js';
import { toneOfChance } from '#ui/theme/tones.js';
import { isNarrow } from '#ui/windowSizes.js';
import { balanceStatus, Change } from '../battle/reviewParts.js';
import { AroundTrack, raceLayout } from './AroundTrack.js';

/** A narrower list drops its last column. */
const WIDTH_FOR_WIN = 34;

function MoveCells({
  cells: [number, name, ...figures],
  width,
}: {
  cells: ReactNode[];
  width: number;
}): ReactNode {
  return (
    <>
      <Column width={3} align="right" tone="dim">
        {number}{' '}
      </Column>
      <Column tone="dim">{name}</Column>
      {figures.slice(0, width >= WIDTH_FOR_WIN ? 3 : 2).map((figure, place) => (
        <Column key={place} width={place === 1 ? 6 : 4} align="right">
          {figure}
        </Column>
      ))}
    </>
  );
}

/** Every choice of die, each with the track as it stood. */
export function DiceReview({ save, review }: ReviewProps<RaceTypes>): ReactNode {
  const body = useBody();
  const { moves, players } = review;
  const [positions] = useState(() => positionsOf(race, save));
  const worst = costliestDie(review);
  const [index, select] = useSelection(moves.length, 5, worst ? moves.indexOf(worst) : 0);
  const move = moves.at(index);
  useTakeOver(save, move?.number);
  if (!move) return <ShortReview save={save} review={review} />;

  const before = positions[move.number - 1];
  const player = players[move.player];
  const { side } = raceLayout(body);
  const chances = [player.start, ...moves.map((other) => other.chances[move.player])];
  const note = [
    move === worst && 'Costliest:',
    dieVerdict(review, move),
    isMistake(move) && caseFor(before, faceOf(move.best)),
  ];

  return (
    <Frame
      title="Review"
      subtitle={player.name}
      status={balanceStatus(player)}
      prompt={SKILL_AND_LUCK}
      asides={[review.isEstimate && 'all are estimates']}
      keys={[[TAKE_OVER, `take over at move ${move.number}`], CHOOSE_KEYS, [WATCH, 'replay'], ...BACK_KEYS]}
    >
      <AroundTrack
        race={before}
        current={move.player}
        faces={[faceOf(move.move), ...move.dice]}
        under={<SenseiNote {...REST} note={note.filter(Boolean).join(' ')} />}
        side={
          <>
            {!isNarrow(body) && (
              <Panel height={Math.floor(side.height * 0.35)} title="Win chance by move">
                <Chart
                  values={chances}
                  min={0}
                  max={1}
                  label={percent}
                  toneOf={(at) => toneOfChance(chances[at])}
                  marked={index + 1}
                />
              </Panel>
            )}
            <List
              title="Moves"
              header={<MoveCells width={side.width} cells={['#', 'Who', 'Die', 'Skill', 'Win']} />}
              items={moves}
              index={index}
              onPick={select}
            >
              {(item) => (
                <MoveCells
                  width={side.width}
                  cells={[
                    item.number,
                    <PlayerName
                      name={players[item.player].name}
                      seat={item.player}
                      width={side.width - 17}
                    />,
                    faceOf(item.move),
                    <Change by={item.skill} />,
                    percent(item.chances[item.player]),
                  ]}
                />
              )}
            </List>
          </>
        }
      />
    </Frame>
  );
}

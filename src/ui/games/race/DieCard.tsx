import { memo, type ReactNode } from 'react';
import { afterStepping, dieLeft, gainOf, payersAt, worthOf } from '#engine/games/race/board.js';
import { TOLL, UNIT, type Race } from '#engine/games/race/model.js';
import { isLastTurn } from '#engine/games/race/rules.js';
import { playerFinishedBoard, spaceAfter } from '#engine/games/trail/steps.js';
import { nextTurnOf } from '#engine/games/trail/walk.js';
import { listed, signed, withCommas } from '#narration/words.js';
import { Card } from '#ui/rows/Card.js';
import { Die, dieWidth } from '#ui/rows/Die.js';
import { fullestFit } from '#ui/rows/layOut.js';
import { dim, strong, tint, type Row } from '#ui/rows/row.js';
import { toneOfChange } from '#ui/theme/tones.js';
import type { Area } from '#ui/windowSizes.js';

interface DieCardProps extends Area {
  race: Race;
  face: number;
  title: string;
  isSelected: boolean;
  /** While it tumbles, the frame it is on. */
  tumble?: number;
  onPick?(): void;
}

const ROWS_FOR_ALL_FACTS = 7;
const NARROW_CARD = 20;
const WIDEST_TEXT = 22;

/** What the die that is left would bring the next player. */
function leftOverRow(race: Race, face: number, width: number): Row {
  const moved = afterStepping(race, face);
  const next = { ...moved, ...nextTurnOf(moved) };
  const gain = gainOf(next, dieLeft(race.hand, face));
  const figure = tint(toneOfChange(-gain), signed(gain * UNIT));
  return fullestFit(
    width,
    [figure, dim(` for ${race.names[next.seat]}`)],
    [figure, dim(' for the next')],
    false,
  );
}

function factsOf(race: Race, face: number, { width, height }: Area): Row[] {
  const isRoomy = height >= ROWS_FOR_ALL_FACTS;
  const space = spaceAfter(race, face);
  const worth = worthOf(race.board, space);
  const payers = payersAt(race, space).map((seat) => race.names[seat]);

  const toll = payers.length * TOLL;
  const isPassedOn = !isLastTurn(afterStepping(race, face)) && nextTurnOf(race).round > 1;
  return [
    playerFinishedBoard(space) ? 'The end' : `Space ${space}`,
    strong(toneOfChange(worth), signed(worth * UNIT)),
    toll > 0 &&
      tint(
        'ours',
        String(
          fullestFit(
            width,
            `${signed(toll * UNIT)} from ${listed(payers)}`,
            `${signed(toll * UNIT)} more`,
            signed(toll * UNIT),
          ),
        ),
      ),
    isRoomy && dim(`makes ${withCommas(race.score[race.seat] + gainOf(race, face) * UNIT)}`),
    isRoomy && isPassedOn && ' ',
    isPassedOn && dim(`leaves ${width > 'leaves the 6'.length ? 'the ' : ''}${dieLeft(race.hand, face)}`),
    isRoomy && isPassedOn && leftOverRow(race, face, width),
  ].filter(Boolean);
}

/** One of the two dice, and what taking it would do. */
export const DieCard = memo(function DieCard({
  width,
  height,
  race,
  face,
  title,
  isSelected,
  tumble,
  onPick,
}: DieCardProps): ReactNode {
  // The borders and the gap beside the die take three columns, and a card that can spare it keeps a margin too.
  const margin = width > NARROW_CARD ? 1 : 0;
  const textWidth = Math.min(WIDEST_TEXT, width - 3 - dieWidth(height - 2) - margin);
  const isChoosing = race.phase === 'choosing';
  return (
    <Card
      width={width}
      height={height}
      title={title}
      digit={isChoosing && onPick ? face : undefined}
      isSelected={isSelected}
      picture={<Die face={face} height={height - 2} tumble={tumble} />}
      textWidth={textWidth}
      rows={
        isChoosing ? factsOf(race, face, { width: textWidth, height: height - 2 }).slice(0, height - 2) : []
      }
      onPick={onPick}
    />
  );
});

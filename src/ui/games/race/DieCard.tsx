import { Box } from 'ink';
import type { ReactNode } from 'react';
import { afterStepping, dieLeft, gainOf, payersAt, worthOf } from '#engine/games/race/board.js';
import { TOLL, UNIT, type Race } from '#engine/games/race/model.js';
import { isLastTurn } from '#engine/games/race/rules.js';
import { playerFinishedBoard, spaceAfter } from '#engine/games/trail/steps.js';
import { nextTurnOf } from '#engine/games/trail/walk.js';
import { worthWords } from '#narration/games/race/choices.js';
import { listed, signed, withCommas } from '#narration/words.js';
import { Clickable } from '#ui/components/Clickable.js';
import { Die, dieWidth } from '#ui/components/Die.js';
import { Panel } from '#ui/components/Panel.js';
import { Line, selectedIf, Text } from '#ui/components/Text.js';
import { fullest } from '#ui/text/fitting.js';
import { useTheme } from '#ui/theme/theme.js';
import { toneOfChange, type Toned } from '#ui/theme/tones.js';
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

/** What taking a die would do, the most telling first. */
function factsOf(race: Race, face: number, width: number): Toned[] {
  const space = spaceAfter(race, face);
  const worth = worthOf(race.board, space);
  const payers = payersAt(race, space).map((seat) => race.names[seat]);
  const toll = signed(payers.length * TOLL * UNIT);
  const moved = afterStepping(race, face);
  const next = { ...moved, ...nextTurnOf(moved) };
  const isPassedOn = !isLastTurn(moved) && nextTurnOf(race).round > 1;
  const left = dieLeft(race.hand, face);
  const gain = isPassedOn ? gainOf(next, left) : 0;
  const facts: (Toned | false)[] = [
    { text: playerFinishedBoard(space) ? 'The end' : `Space ${space}`, tone: 'text' },
    { text: signed(worth * UNIT), tone: toneOfChange(worth) },
    payers.length > 0 && {
      text: fullest(width, `${toll} from ${listed(payers)}`, `${toll} more`, toll),
      tone: 'ours',
    },
    isPassedOn && {
      text: fullest(
        width,
        `leaves ${race.names[next.seat]} the ${left}`,
        `leaves the ${left}`,
        `leaves ${left}`,
      ),
      tone: 'dim',
    },
    isPassedOn && {
      text: fullest(
        width,
        `worth ${signed(gain * UNIT)} to them`,
        `${signed(gain * UNIT)} to them`,
        `${worthWords(gain, 0)} to them`,
        `${worthWords(gain, 0)} next`,
        '',
      ),
      tone: 'dim',
    },
    {
      text: fullest(width, `makes ${withCommas(race.score[race.seat] + gainOf(race, face) * UNIT)}`, ''),
      tone: 'dim',
    },
  ];
  return facts.filter((fact) => fact !== false);
}

/** One of the two dice, and what taking it would do. */
export function DieCard({
  width,
  height,
  race,
  face,
  title,
  isSelected,
  tumble,
  onPick,
}: DieCardProps): ReactNode {
  const theme = useTheme();
  const rows = Math.min(height - 2, width > 24 ? 7 : 3);
  const margin = width > 20 ? 1 : 0;
  const facts =
    race.phase === 'choosing' ? factsOf(race, face, width - 3 - margin - dieWidth(rows, theme)) : [];
  return (
    <Clickable onClick={onPick}>
      <Panel
        width={width}
        height={height}
        paddingX={0}
        title={<Text {...selectedIf(isSelected)}>{title}</Text>}
        isSelected={isSelected}
      >
        <Box columnGap={1} paddingLeft={margin}>
          <Die
            face={face}
            rows={rows}
            tumble={tumble}
            room={tumble === undefined ? undefined : { width: width - 2 - margin, height: height - 2 }}
          />
          <Box flexDirection="column">
            {facts.slice(0, height - 2).map(({ text, tone }, row) => (
              <Line key={row} tone={tone} bold={row === 1}>
                {text}
              </Line>
            ))}
          </Box>
        </Box>
      </Panel>
    </Clickable>
  );
}

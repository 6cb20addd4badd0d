import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import { FINISH_WORTH, UNIT, type Race } from '#engine/games/race/model.js';
import { playerFinishedBoard } from '#engine/games/trail/steps.js';
import { fortuneSentence } from '#narration/fortune.js';
import { signed } from '#narration/words.js';
import { Face, faceWidth } from '#ui/rows/Face.js';
import { fullestRows } from '#ui/rows/layOut.js';
import { Panel } from '#ui/rows/Panel.js';
import { clipped, wrapped } from '#ui/rows/paragraph.js';
import { nameSpan } from '#ui/rows/playerSpans.js';
import { dim, DIM, strong, type Row } from '#ui/rows/row.js';
import { Rows } from '#ui/rows/Rows.js';
import { useTheme } from '#ui/theme/theme.js';
import type { Area } from '#ui/windowSizes.js';

const FIRST_WORDS =
  'Take a die and score its space: +8 is 80,000 points. The next player gets the other die.';

/** The face and the line of the latest landing. They stay until the next. */
export const LandingPane = memo(function LandingPane({
  width,
  height,
  race,
}: Area & { race: Race }): ReactNode {
  const theme = useTheme();
  const { roll, names, boardSpace } = race;
  const isHome = roll !== undefined && playerFinishedBoard(boardSpace[roll.player]);
  const fortune = isHome
    ? { line: `${names[roll.player]} has reached the end.`, points: FINISH_WORTH * UNIT }
    : roll?.fortune;
  const isGood = (fortune?.points ?? 0) >= 0;
  const tone = isGood ? 'ours' : 'theirs';
  const faceRoom = fortune ? faceWidth(height - 2, theme) : 0;
  const textWidth = width - 4 - faceRoom - Math.sign(faceRoom);
  const withoutFortune = roll ? '' : FIRST_WORDS;
  const words = fortune ? fortuneSentence(isGood, fortune.line) : withoutFortune;
  const rows = words ? wrapped(words, textWidth, fortune ? { tone } : DIM) : [];
  const title = roll
    ? [
        nameSpan(names[roll.player], roll.player),
        dim(` took the ${roll.face}`),
        fortune && strong(tone, ` ${signed(fortune.points)}`),
      ]
    : dim('How it goes');

  // A border would leave one line, which is too little.
  if (height < 4) {
    const told = (lead: string): Row[] => wrapped(lead + words, width - 1, fortune ? { tone } : DIM);
    const lines = fullestRows(
      height,
      told(roll && fortune ? `${names[roll.player]}, ${signed(fortune.points)}: ` : ''),
      clipped(told(''), height),
    );
    return (
      <Box height={height}>
        <Rows width={width} rows={lines.map((row) => [' ', row])} />
      </Box>
    );
  }
  return (
    <Panel width={width} height={height} title={title} padding={1}>
      <Box height={height - 2} alignItems="center" gap={1}>
        {faceRoom > 0 && <Face isGood={isGood} height={height - 2} />}
        <Rows width={textWidth} rows={clipped(rows, height - 2)} />
      </Box>
    </Panel>
  );
});

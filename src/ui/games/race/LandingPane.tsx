import { Box } from 'ink';
import type { ReactNode } from 'react';
import { payersAt } from '#engine/games/race/board.js';
import { FINISH_WORTH, TOLL, UNIT, type Race } from '#engine/games/race/model.js';
import { playerFinishedBoard } from '#engine/games/trail/steps.js';
import { listed, signed } from '#narration/words.js';
import { Face } from '#ui/components/Face.js';
import { Panel } from '#ui/components/Panel.js';
import { Paragraph } from '#ui/components/Paragraph.js';
import { PlayerName } from '#ui/components/Player.js';
import { Line } from '#ui/components/Text.js';
import { fullest } from '#ui/text/fitting.js';
import { FortuneWords } from '../trail/Fortune.js';

const FIRST_WORDS =
  'Take a die and score its space. From round 2, the next player gets the other. Land on others to take 10,000 from each.';
const FACE_ROWS = 5;

/** The event and the face of the latest landing. They stay until the next. */
export function LandingPane({
  race,
  width,
  showsFace,
}: {
  race: Race;
  width: number;
  showsFace: boolean;
}): ReactNode {
  const { roll, names, boardSpace } = race;
  const padding = width > 24 ? 1 : 0;
  if (!roll)
    return (
      <Panel title="How it goes" paddingX={padding}>
        <Paragraph tone="dim">{FIRST_WORDS}</Paragraph>
      </Panel>
    );

  const isHome = playerFinishedBoard(boardSpace[roll.player]);
  const fortune = isHome
    ? { line: `${names[roll.player]} has reached the end.`, points: FINISH_WORTH * UNIT }
    : roll.fortune;
  const payers = payersAt({ ...race, seat: roll.player }, boardSpace[roll.player]).map((seat) => names[seat]);
  const toll = signed(payers.length * TOLL * UNIT);
  const rows = width > 40 ? 3 : 5;
  return (
    <Panel
      minHeight={rows + 2 + (showsFace ? FACE_ROWS : 0)}
      paddingX={padding}
      justifyContent="space-between"
      title={
        <>
          <PlayerName name={names[roll.player]} seat={roll.player} width={width - 16} /> took the {roll.face}
        </>
      }
    >
      {fortune && <FortuneWords fortune={fortune} width={width - 2 - 2 * padding} rows={rows + 1} />}
      {fortune && payers.length > 0 && (
        <Line tone="ours" bold>
          {fullest(width - 2 - 2 * padding, `${toll} from ${listed(payers)}`, `${toll} from others`)}
        </Line>
      )}
      {fortune && showsFace && (
        <Box alignSelf="center">
          <Face isGood={fortune.points >= 0} rows={FACE_ROWS} />
        </Box>
      )}
    </Panel>
  );
}

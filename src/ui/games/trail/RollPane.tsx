import { Box } from 'ink';
import { useMemo, type ReactNode } from 'react';
import type { Roll, Trail, TrailTypes } from '#engine/games/trail/model.js';
import { DIE_FACES } from '#engine/luck/dice.js';
import { playersOf } from '#engine/players.js';
import { fortuneSentence } from '#narration/fortune.js';
import { TRAIL_WELCOME } from '#narration/games/trail/narrator.js';
import { signed, withCommas } from '#narration/words.js';
import { playerFigure } from '#ui/art/figures.js';
import { lanternScene } from '#ui/art/scenes.js';
import { Clickable } from '#ui/components/Clickable.js';
import type { Motion } from '#ui/hooks/gameState/playhead.js';
import { Die, dieWidth } from '#ui/rows/Die.js';
import { Face, faceWidth } from '#ui/rows/Face.js';
import { Panel } from '#ui/rows/Panel.js';
import { clipped, wrapped } from '#ui/rows/paragraph.js';
import { Backdrop } from '#ui/rows/Picture.js';
import { nameSpan } from '#ui/rows/playerSpans.js';
import { centered, dim, strong, type Row } from '#ui/rows/row.js';
import { Rows } from '#ui/rows/Rows.js';
import { useTheme } from '#ui/theme/theme.js';
import type { Area } from '#ui/windowSizes.js';

interface RollPaneProps extends Area {
  trail: Trail;
  motion?: Motion<TrailTypes>;
  onRoll?(): void;
}

/** At most `height` rows. A very long event is cut here, and whole in the log. */
function fortuneRows(trail: Trail, { player, fortune }: Roll, width: number, height: number): Row[] {
  if (!fortune) return [];
  const tone = fortune.points >= 0 ? 'ours' : 'theirs';
  const line = wrapped(fortuneSentence(fortune.points >= 0, fortune.line), width, { tone });
  const total = [
    strong(tone, signed(fortune.points)),
    ' ',
    nameSpan(trail.names[player], player),
    dim(' now has '),
    withCommas(trail.score[player]),
  ];
  return [...clipped(line, height - 1), total];
}

const SMALL_DIE_HEIGHT = 4;

const SMALLEST_FACE = 3;
const TEXT_ROWS = 3;
const LEAST_FOR_TEXT_BELOW = 9;
const ROOMY_HEIGHT = 14;
const MOST_WALKERS = 3;

/** Until a die has been rolled there is none to show, so the players stand ready. */
function Welcome({ width, height, trail, onRoll }: RollPaneProps): ReactNode {
  const rows = wrapped('Each roll brings good or bad fortune.', width - 4).map(centered);
  const scene = useMemo(
    () =>
      lanternScene(
        playersOf(trail)
          .slice(0, MOST_WALKERS)
          .map(
            ({ belt }, seat) =>
              (size) =>
                playerFigure(seat, 'stand', size, belt),
          ),
      ),
    [trail],
  );
  const sceneHeight = height - 2 - rows.length;
  return (
    <Clickable onClick={onRoll}>
      <Panel width={width} height={height} title={strong('accent', TRAIL_WELCOME)} isCentered>
        {sceneHeight >= SMALL_DIE_HEIGHT && <Backdrop scene={scene} width={width - 2} height={sceneHeight} />}
        <Rows width={width - 2} rows={rows} />
      </Panel>
    </Clickable>
  );
}

/** The die, the face and the event of the latest roll. They stay until the next. */
export function RollPane({ width, height, trail, motion, onRoll }: RollPaneProps): ReactNode {
  const theme = useTheme();
  const inner = { width: width - 4, height: height - 2 };
  const tumble = motion?.event.type === 'rolled' && !motion.hasLanded ? motion.frame : undefined;
  const roll = tumble === undefined ? trail.roll : undefined;
  const seat = roll?.player ?? trail.seat;
  const name = nameSpan(trail.names[seat], seat);
  if (!roll && tumble === undefined)
    return <Welcome width={width} height={height} trail={trail} onRoll={onRoll} />;

  const isSideBySide = inner.height < LEAST_FOR_TEXT_BELOW;
  const textWidth = isSideBySide
    ? inner.width - dieWidth(SMALL_DIE_HEIGHT) - faceWidth(inner.height, theme) - 3
    : inner.width;
  const rows = roll
    ? fortuneRows(trail, roll, textWidth, isSideBySide ? inner.height : inner.height - SMALLEST_FACE)
    : [];
  const textHeight = Math.max(rows.length, inner.height >= ROOMY_HEIGHT ? TEXT_ROWS + 1 : TEXT_ROWS);
  const artHeight = isSideBySide ? inner.height : inner.height - textHeight;

  return (
    <Panel
      width={width}
      height={height}
      title={[name, dim(roll ? ` rolled a ${roll.face}` : "'s turn")]}
      padding={1}
    >
      <Box
        height={artHeight}
        flexShrink={0}
        justifyContent={isSideBySide ? 'space-between' : 'space-evenly'}
        alignItems="center"
      >
        <Clickable onClick={onRoll}>
          <Die
            face={roll?.face ?? DIE_FACES}
            height={isSideBySide ? SMALL_DIE_HEIGHT : artHeight}
            tumble={tumble}
          />
        </Clickable>
        <Box width={faceWidth(artHeight, theme)}>
          {roll?.fortune && <Face isGood={roll.fortune.points > 0} height={artHeight} />}
        </Box>
        {isSideBySide && (
          <Box width={textWidth}>
            <Rows width={textWidth} rows={rows} />
          </Box>
        )}
      </Box>
      {!isSideBySide && (
        <Box height={textHeight} alignItems="flex-end">
          <Rows width={textWidth} rows={rows.map(centered)} />
        </Box>
      )}
    </Panel>
  );
}

import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import isEqual from 'react-fast-compare';
import type { RaceTypes } from '#engine/games/race/model.js';
import { BOARD_SPACES, type Trail, type TrailTypes } from '#engine/games/trail/model.js';
import { seatsInPlay } from '#engine/games/trail/walk.js';
import { playersOf } from '#engine/players.js';
import { clamp, range } from '#engine/util/lists.js';
import { worthWords } from '#narration/games/race/choices.js';
import { displayWidth } from '#terminal/width.js';
import { landscape } from '#ui/art/landscape.js';
import type { Scene } from '#ui/art/scenes.js';
import { Picture, ScenePicture } from '#ui/components/Picture.js';
import { Token } from '#ui/components/Player.js';
import { Line, Text, type TextProps } from '#ui/components/Text.js';
import { FRAMES_PER_HOP, hopping, type Motion } from '#ui/hooks/gameState/playhead.js';
import { fullest } from '#ui/text/fitting.js';
import type { Glyphs } from '#ui/theme/glyphs.js';
import { tokensFor } from '#ui/theme/players.js';
import { useTheme } from '#ui/theme/theme.js';
import { toneOfChange } from '#ui/theme/tones.js';
import type { Area } from '#ui/windowSizes.js';
import {
  crowdsOn,
  figureRowsIn,
  figureWidthIn,
  isTurn,
  lanternAt,
  lanternSpaces,
  spacesOf,
  STRETCH_LENGTH,
  STRETCHES,
  stretchPicture,
  type Stretch,
  type Walker,
} from './path.js';

interface StretchProps extends Stretch {
  /** The width of a space, and the rows of the stretch. */
  step: number;
  height: number;
  /** Where the dice lead. The first is the one under the cursor. */
  landings: number[];
  isPicture: boolean;
}

function spaceLabel(space: number, step: number, glyphs: Glyphs): string {
  if (space > BOARD_SPACES) return '';
  const onward =
    Math.floor(space / STRETCH_LENGTH) % 2 === 0
      ? `${space || 'GO'}${glyphs.right}`
      : `${glyphs.left}${space}`;
  if (isTurn(space)) return `${space}${glyphs.up}`;
  if (space === BOARD_SPACES) return fullest(step - 1, `${space} END`, 'END');
  return space % STRETCH_LENGTH === 0 ? onward : String(space);
}

function centred(text: string, width: number, filler: string = ' '): string {
  return text.padStart(Math.floor((width + text.length) / 2), filler).padEnd(width, filler);
}

/** Everyone's letter, over their head. A crowd's spread out sideways, so that each can still be told apart. */
function Tokens(props: StretchProps): ReactNode {
  const { step, height, isPicture } = props;
  const pixels = 2 * (height - 1);
  const row = isPicture ? Math.max(0, height - 2 - figureRowsIn(step, pixels)) : height - 3;
  return crowdsOn(props, step, isPicture ? figureWidthIn(step, pixels) : 0).map(({ here, start, width }) =>
    here.map((walker, place) => {
      const lettersOf = (walkers: Walker[]): number =>
        displayWidth(walkers.map(({ token }) => token).join(''));
      const left =
        start + lettersOf(here.slice(0, place)) + ((place + 0.5) * (width - lettersOf(here))) / here.length;
      return (
        <Box key={walker.seat} position="absolute" marginLeft={Math.max(0, Math.floor(left))} marginTop={row}>
          <Token {...walker} />
        </Box>
      );
    }),
  );
}

/** The path itself, which carries the number of each space, or in Lantern Race its worth. */
function Path({ stretch, reached, worths, landings, step, isPicture }: StretchProps): ReactNode {
  const { glyphs, colorOfPixel } = useTheme();
  const paved = (space: number, place: number): ReactNode => {
    const worth = worths?.[place];
    const isLit = !worths && space <= reached;
    const text =
      worth === undefined || space === 0 || space > BOARD_SPACES
        ? spaceLabel(space, step, glyphs)
        : worthWords(worth, step - 2);
    const label = landings.includes(space) ? fullest(step, `[${text}]`, glyphs.pointer + text, text) : text;
    const look: TextProps =
      worth === undefined ? { tone: isLit ? 'accent' : 'dim' } : { tone: toneOfChange(worth) };
    if (space === landings[0])
      return (
        <Text key={space} tone="accent" bold inverse>
          {centred(label, step)}
        </Text>
      );
    if (!isPicture)
      return (
        <Text key={space} {...look} bold>
          {centred(label, step, space > BOARD_SPACES ? ' ' : glyphs.border.top)}
        </Text>
      );
    return (
      <Text
        key={space}
        bold
        tone={worth === undefined ? 'text' : look.tone}
        backgroundColor={colorOfPixel(isLit ? '=' : 't')}
      >
        {centred(label, step)}
      </Text>
    );
  };
  return <Line>{spacesOf(stretch).map(paved)}</Line>;
}

const StretchView = memo(function StretchView(props: StretchProps): ReactNode {
  const { stretch, reached, worths, step, height, isPicture } = props;
  const { glyphs } = useTheme();
  const spaces = spacesOf(stretch);
  // In words, a row of lanterns, or of Lantern Race's numbers, stands on the path, and a line leads up from the turn.
  const marks = spaces.map((space) => {
    if (worths) return space > 0 ? spaceLabel(space, step, glyphs) : '';
    const lantern = space <= reached ? glyphs.lit : glyphs.unlit;
    return space > 0 && space < BOARD_SPACES ? lantern : '';
  });
  const upward = spaces.map((space) => centred(isTurn(space) ? glyphs.axis : '', step)).join('');
  return (
    <Box width={step * STRETCH_LENGTH} height={height} flexDirection="column" flexShrink={0}>
      {isPicture ? (
        <Picture bitmap={stretchPicture(props, step, 2 * (height - 1))} />
      ) : (
        <Text tone="dim">
          {[...range(height - 2).map(() => upward), marks.map((mark) => centred(mark, step)).join('')].join(
            '\n',
          )}
        </Text>
      )}
      <Path {...props} />
      {isPicture && worths && <LanternNumbers {...props} worths={worths} />}
      <Tokens {...props} />
    </Box>
  );
}, isEqual);

/** In Lantern Race the path gives each space's worth, so its number is on its lantern. */
function LanternNumbers(props: StretchProps & { worths: number[] }): ReactNode {
  const { stretch, step, height, worths } = props;
  const { glyphs, colorOfPixel } = useTheme();
  const pixels = 2 * (height - 1);
  const top = Math.floor((pixels - lanternAt(props, 1, step, pixels).length + 2) / 2);
  return lanternSpaces(props, step, pixels).map((space) => {
    const place = spacesOf(stretch).indexOf(space);
    return (
      <Box
        key={space}
        position="absolute"
        marginTop={top}
        marginLeft={Math.floor((place + 0.5) * step - 1.5)}
      >
        <Text color={colorOfPixel('k')} backgroundColor={colorOfPixel(worths[place] < 0 ? 'R' : 'J')} bold>
          {centred(spaceLabel(space, step, glyphs), 3)}
        </Text>
      </Box>
    );
  });
}

/** The sky over the last stretch. */
const skyScene: Scene = (width, height) => landscape(width, height + 3, 'night', 0.2).slice(1, height + 1);

interface TrackProps extends Area {
  trail: Trail;
  /** Someone may be on their way. */
  motion?: Pick<Motion<TrailTypes | RaceTypes>, 'event' | 'frame' | 'hasLanded'>;
  /** Who stands in front of a crowd. */
  current: number;
  cheering?: number[];
  /** In Lantern Race. */
  worthAt?(space: number): number;
  landings?: number[];
}

/** The rows that a stretch needs to be a picture, and those of the sky that are kept if it can have more. */
const LEAST_STRETCH = 5;
const LEAST_SKY = 3;

/** The 25 spaces, winding up to the castle, with the players on them. */
export function Track({
  width,
  height,
  trail,
  motion,
  current,
  cheering = [],
  worthAt,
  landings = [],
}: TrackProps): ReactNode {
  const { drawsPlaces } = useTheme();
  const step = Math.floor(width / STRETCH_LENGTH);
  const rows = Math.min(
    Math.floor(height / STRETCHES),
    Math.max(LEAST_STRETCH, Math.floor((height - LEAST_SKY) / STRETCHES)),
  );
  const isPicture = drawsPlaces && rows >= LEAST_STRETCH;
  const sky = height - STRETCHES * rows;

  const spaces = spacesOnShow(trail, motion);
  const tokens = tokensFor(trail.names);
  const walkers = seatsInPlay(trail)
    .sort((a, b) => Number(b === current) - Number(a === current))
    .map((seat): Walker => ({
      seat,
      token: tokens[seat],
      belt: playersOf(trail)[seat].belt,
      space: spaces[seat],
      pose: cheering.includes(seat) ? 'cheer' : 'stand',
      isInTheAir:
        motion?.event.type === 'moved' && motion.event.player === seat && motion.frame % FRAMES_PER_HOP === 0,
    }));

  return (
    <Box
      width={step * STRETCH_LENGTH}
      height={height}
      flexDirection="column"
      justifyContent="flex-end"
      flexShrink={0}
    >
      {isPicture && sky > 0 && <ScenePicture scene={skyScene} width={step * STRETCH_LENGTH} height={sky} />}
      {range(STRETCHES)
        .reverse()
        .map((stretch) => {
          const own = spacesOf(stretch);
          return (
            <StretchView
              key={stretch}
              {...{ stretch, step, isPicture }}
              height={rows}
              walkers={walkers.filter(({ space }) => own.includes(space))}
              reached={
                worthAt
                  ? 0
                  : clamp(Math.max(...spaces), stretch * STRETCH_LENGTH - 1, (stretch + 1) * STRETCH_LENGTH)
              }
              worths={
                worthAt && own.map((space) => (space > 0 && space <= BOARD_SPACES ? worthAt(space) : 0))
              }
              landings={landings.map((space) => (own.includes(space) ? space : -1))}
            />
          );
        })}
    </Box>
  );
}

/** The width of a track that leaves the panes beside it enough. */
export function trackWidthIn(body: Area): number {
  return STRETCH_LENGTH * Math.floor(Math.min(body.width * 0.69, body.width - 24) / STRETCH_LENGTH);
}

/** Where the players are, with one of them hopping along if they are on the move. */
export function spacesOnShow({ boardSpace }: Trail, motion?: TrackProps['motion']): number[] {
  if (motion?.event.type !== 'moved' || motion.hasLanded) return boardSpace;
  const { player, space } = motion.event;
  return boardSpace.with(player, hopping(boardSpace[player], space, motion.frame));
}

import { Box } from 'ink';
import { isDeepStrictEqual } from 'node:util';
import { memo, type ReactNode } from 'react';
import type { Belt } from '#engine/belts.js';
import { UNIT, type RaceTypes } from '#engine/games/race/model.js';
import { BOARD_SPACES, type Trail, type TrailTypes } from '#engine/games/trail/model.js';
import { seatsInPlay } from '#engine/games/trail/walk.js';
import { playersOf } from '#engine/players.js';
import { range } from '#engine/util/lists.js';
import { signed } from '#narration/words.js';
import { recolored, type Bitmap } from '#ui/art/bitmap.js';
import { playerFigure } from '#ui/art/figures.js';
import { sprite, spriteSizeFor } from '#ui/art/sprites.js';
import { hopping, type Motion } from '#ui/hooks/gameState/playhead.js';
import { fullestFit } from '#ui/rows/layOut.js';
import { Panel } from '#ui/rows/Panel.js';
import { Picture } from '#ui/rows/Picture.js';
import { tokenSpan } from '#ui/rows/playerSpans.js';
import { centered, dim, joined, strong, tint, type Row } from '#ui/rows/row.js';
import { Rows } from '#ui/rows/Rows.js';
import type { Glyphs } from '#ui/theme/glyphs.js';
import { playerTone, tokensFor } from '#ui/theme/players.js';
import { useTheme } from '#ui/theme/theme.js';
import { toneOfChange } from '#ui/theme/tones.js';
import { isTall, isWide, type Area } from '#ui/windowSizes.js';

export const TRACK_COLUMNS = 9;
export const TRACK_ROWS = 3;

const TRACK_SHARE = { ofWidth: 0.7, ofWide: 0.75, ofTall: 0.5 };
/** One row between its borders, which leaves no room for a picture. */
const PLAIN_SPACE_HEIGHT = 3;

/** More letters than this in a row would spell a word. */
const MOST_UNSPACED = 3;

/** The tokens on a space, the current player's first. A crowd becomes a count. */
function tokensRow(here: [token: string, seat: number][], width: number): Row {
  const pieces = here.map(([token, seat]) => tokenSpan(token, seat));
  const mayTouch = here.length <= MOST_UNSPACED && here.every(([token]) => !/\d/.test(token));
  const alone = here.length === 1 && tokenSpan(` ${here[0][0]} `, here[0][1]);
  const spellings = [
    alone,
    joined(pieces, ' '),
    mayTouch && pieces,
    [pieces[0], `+${here.length - 1}`],
    `+${here.length}`,
  ];
  return fullestFit(width, ...spellings.filter(Boolean));
}

interface SpaceProps extends Area {
  space: number;
  /** Who stands here. */
  here: [token: string, seat: number][];
  /** The belt of the first of them. */
  belt?: Belt;
  /** In Lantern Race, what it scores. */
  worth?: number;
  /** Whether a die leads here. */
  isOffered: boolean;
  isSelected: boolean;
  /** Lanterns light as the leader passes them. */
  isLit: boolean;
}

const UNLIT = { G: 'i', g: 'i', w: 'i', b: 'p', n: 'p' };

function pictureOf({ width, height, space, here, belt, isLit, worth }: SpaceProps): Bitmap {
  const seat = here.at(0)?.[1];
  const room: [number, number] = [width - 2, (height - 2) * 2];
  if (seat !== undefined) return playerFigure(seat, 'stand', spriteSizeFor('ninja-stand', ...room), belt);
  if (space === BOARD_SPACES) return sprite('banner', ...room);
  const lantern = sprite('lantern', ...room);
  if (worth !== undefined) return recolored(lantern, worth < 0 ? { G: 'R', g: 'r' } : { G: 'J', g: 'j' });
  return isLit ? lantern : recolored(lantern, UNLIT);
}

/** It has room for any worth in full. */
const WIDE_SPACE = 10;

function onwardFrom(space: number, glyphs: Glyphs): string {
  if (space % TRACK_COLUMNS === TRACK_COLUMNS - 1) return glyphs.down;
  return Math.floor(space / TRACK_COLUMNS) % 2 === 0 ? glyphs.right : glyphs.left;
}

const Space = memo(function Space(props: SpaceProps): ReactNode {
  const { width, height, space, here, isLit, worth, isOffered, isSelected } = props;
  const { glyphs, showArt } = useTheme();
  const number = space === BOARD_SPACES && width > 4 ? 'END' : String(space);
  const label = space === 0 ? 'GO' : number;
  const tokens = here.length > 0 && tokensRow(here, width - 2);
  const onward = space < BOARD_SPACES && [
    isLit ? strong('accent', glyphs.lit) : dim(glyphs.unlit),
    width > 4 && ' ',
    tint('frame', onwardFrom(space, glyphs)),
  ];
  const bitmap = showArt ? pictureOf(props) : [];
  const name = space % BOARD_SPACES === 0 ? strong('ours', label) : dim(label);
  // A narrow space gives it in ten thousands.
  const figure =
    worth !== undefined && strong(toneOfChange(worth), signed(width >= WIDE_SPACE ? worth * UNIT : worth));
  // A picture has the middle if there is one, and else the worth has. What gives way moves to the border.
  const hasPicture = bitmap.length > 0;
  return (
    <Panel
      width={width}
      height={height}
      title={name}
      footer={hasPicture ? tokens || figure : figure && tokens}
      tone={isOffered ? 'accent' : here.map(([, seat]) => playerTone(seat)).at(0)}
      isSelected={isSelected}
      isCentered
    >
      {hasPicture ? (
        <Picture bitmap={bitmap} />
      ) : (
        <Rows width={width - 2} rows={[centered(figure || tokens || onward)]} />
      )}
    </Panel>
  );
}, isDeepStrictEqual);

interface TrackProps {
  cell: Area;
  trail: Trail;
  /** Where each token is drawn, which may be on its way. */
  spaces: number[];
  current: number;
  /** In Lantern Race. */
  worthAt?(space: number): number;
  /** Where the dice lead. The first is the one under the cursor, and takes the heavy border from the player. */
  landings?: number[];
}

/** The 25 spaces, winding back and forth. */
export function Track({ cell, trail, spaces, current, worthAt, landings = [] }: TrackProps): ReactNode {
  const tokens = tokensFor(trail.names);
  const players = playersOf(trail);
  const seats = seatsInPlay(trail).sort((a, b) => Number(b === current) - Number(a === current));
  const spaceAt = (space: number): ReactNode => {
    const here = seats.filter((seat) => spaces[seat] === space);
    return (
      <Space
        key={space}
        {...cell}
        space={space}
        here={here.map((seat) => [tokens[seat], seat])}
        belt={players[here[0]]?.belt}

        isSelected={space === (landings.at(0) ?? spaces[current])}
        isOffered={landings.includes(space)}
        isLit={space <= Math.max(...spaces)}
        worth={space > 0 ? worthAt?.(space) : undefined}
      />
    );
  };
  return range(TRACK_ROWS).map((row) => (
    <Box key={row} flexDirection={row % 2 === 0 ? 'row' : 'row-reverse'}>
      {range(TRACK_COLUMNS)
        .map((column) => row * TRACK_COLUMNS + column)
        .filter((space) => space <= BOARD_SPACES)
        .map(spaceAt)}
    </Box>
  ));
}

/** A space's size, for a track that takes the left of the screen. */
export function trackCell(body: Area, narrowest: number = 4): Area {
  const trackWidth = body.width * (isWide(body) ? TRACK_SHARE.ofWide : TRACK_SHARE.ofWidth);
  return {
    width: Math.max(narrowest, Math.floor(trackWidth / TRACK_COLUMNS)),
    height: isTall(body) ? Math.floor((body.height * TRACK_SHARE.ofTall) / TRACK_ROWS) : PLAIN_SPACE_HEIGHT,
  };
}

/** Where the tokens are, with one of them hopping along if it is on the move. */
export function spacesOnShow(
  { boardSpace }: Trail,
  motion?: Pick<Motion<TrailTypes | RaceTypes>, 'event' | 'frame'>,
): number[] {
  if (motion?.event.type !== 'moved') return boardSpace;
  const { player, space } = motion.event;
  return boardSpace.with(player, hopping(boardSpace[player], space, motion.frame));
}

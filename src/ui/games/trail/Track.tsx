import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import type { Belt } from '../../../engine/belts.js';
import type { RaceTypes } from '../../../engine/games/race/model.js';
import { BOARD_SPACES, type Trail, type TrailTypes } from '../../../engine/games/trail/model.js';
import { seatsInPlay } from '../../../engine/games/trail/walk.js';
import { playersOf } from '../../../engine/players.js';
import { range } from '../../../engine/util/lists.js';
import { signed } from '../../../narration/words.js';
import { displayWidth } from '../../../terminal/width.js';
import { recolored, type Bitmap } from '../../art/bitmap.js';
import { playerFigure } from '../../art/figures.js';
import { cutFor, sprite } from '../../art/sprites.js';
import { Panel, type Area } from '../../components/Panel.js';
import { Picture } from '../../components/Picture.js';
import { Rows } from '../../components/Rows.js';
import { hopping, type Motion } from '../../hooks/playhead.js';
import { centered, dim, strong, tint, toneOfChange } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';
import { tokensFor } from './tokens.js';

export const TRACK_COLUMNS = 9;
export const TRACK_ROWS = 3;

/** The tokens on a space, the current player's first. A crowd becomes a count. */
function tokensText(text: string, width: number): string {
  const tokens = [...text];
  const spellings = [tokens.join(' '), text, `${tokens[0]}+${tokens.length - 1}`, `x${tokens.length}`];
  return spellings.find((spelling) => displayWidth(spelling) <= width) ?? String(tokens.length);
}

interface SpaceProps extends Area {
  space: number;
  tokens: string;
  /** The seat of the first of them. */
  seat?: number;
  belt?: Belt;
  isCurrent: boolean;
  /** In Lantern Race, what it scores. */
  worth?: number;
  /** Whether a die leads here. */
  isOffered: boolean;
  isSelected: boolean;
  /** Lanterns light as the leader passes them. */
  isLit: boolean;
}

const UNLIT = { G: 'i', g: 'i', w: 'i', b: 'p', n: 'p' };

function pictureOf({ width, height, space, seat, belt, isLit, worth }: SpaceProps): Bitmap {
  const room: [number, number] = [width - 2, (height - 2) * 2];
  if (seat !== undefined) return playerFigure(seat, 'stand', cutFor('ninja-stand', ...room), belt);
  if (space === BOARD_SPACES) return sprite('banner', ...room);
  const lantern = sprite('lantern', ...room);
  if (worth !== undefined) return recolored(lantern, worth < 0 ? { G: 'R', g: 'r' } : { G: 'J', g: 'j' });
  return isLit ? lantern : recolored(lantern, UNLIT);
}

const Space = memo(function Space(props: SpaceProps): ReactNode {
  const { width, height, space, tokens, isCurrent, isLit, worth, isOffered, isSelected } = props;
  const { glyphs, showArt } = useTheme();
  const label = space === 0 ? 'GO' : space === BOARD_SPACES && width > 4 ? 'END' : String(space);
  const isTurn = space % TRACK_COLUMNS === TRACK_COLUMNS - 1;
  const onward = isTurn
    ? glyphs.down
    : Math.floor(space / TRACK_COLUMNS) % 2 === 0
      ? glyphs.right
      : glyphs.left;
  const mark = tokens
    ? { ...strong(isCurrent ? 'accent' : 'ours', tokensText(tokens, width - 2)), inverse: true }
    : space < BOARD_SPACES && tint(worth !== undefined ? 'dim' : isLit ? 'accent' : 'frame', onward);
  const bitmap = showArt ? pictureOf(props) : [];
  const name = space % BOARD_SPACES === 0 ? strong('ours', label) : dim(label);
  const figure = worth !== undefined && strong(toneOfChange(worth), signed(worth));
  // A picture has the middle if there is one, and else the worth has. What gives way moves to the border.
  const hasPicture = bitmap.length > 0;
  return (
    <Panel
      width={width}
      height={height}
      title={hasPicture && figure ? [dim(`${space} `), figure] : name}
      footer={(hasPicture || figure) && mark}
      tone={isOffered ? 'accent' : undefined}
      isSelected={isSelected}
      isCentered
    >
      {hasPicture ? (
        <Picture bitmap={bitmap} />
      ) : (
        <Rows width={width - 2} rows={[centered(figure || mark)]} />
      )}
    </Panel>
  );
});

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
        tokens={here.map((seat) => tokens[seat]).join('')}
        seat={here.at(0)}
        belt={players[here[0]]?.belt}
        isCurrent={spaces[current] === space}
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
export function trackCell({ width, height }: Area, narrowest: number = 4): Area {
  return {
    width: Math.max(narrowest, Math.floor((width * 0.7) / TRACK_COLUMNS)),
    height: height < 30 ? 3 : Math.floor(height / 6),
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

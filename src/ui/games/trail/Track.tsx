import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import { BOARD_SPACES } from '../../../engine/games/trail/model.js';
import { range } from '../../../engine/util/lists.js';
import { displayWidth } from '../../../terminal/width.js';
import { recolored, type Bitmap } from '../../art/bitmap.js';
import { playerFigure } from '../../art/figures.js';
import { cutFor, sprite } from '../../art/sprites.js';
import { Panel, type Area } from '../../components/Panel.js';
import { Picture } from '../../components/Picture.js';
import { Rows } from '../../components/Rows.js';
import { centered, dim, strong, tint } from '../../text/row.js';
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
  isCurrent: boolean;
  /** Lanterns light as the leader passes them. */
  isLit: boolean;
}

function pictureOf({ width, height, space, seat, isLit }: SpaceProps): Bitmap {
  const room: [number, number] = [width - 2, (height - 2) * 2];
  if (seat !== undefined) return playerFigure(seat, 'stand', cutFor('ninja-stand', ...room));
  if (space === BOARD_SPACES) return sprite('banner', ...room);
  return recolored(sprite('lantern', ...room), isLit ? {} : { G: 'i', g: 'i', w: 'i', b: 'p', n: 'p' });
}

const Space = memo(function Space(props: SpaceProps): ReactNode {
  const { width, height, space, tokens, isCurrent, isLit } = props;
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
    : space < BOARD_SPACES && tint(isLit ? 'accent' : 'frame', onward);
  const bitmap = showArt ? pictureOf(props) : [];
  return (
    <Panel
      width={width}
      height={height}
      title={space % BOARD_SPACES === 0 ? strong('ours', label) : dim(label)}
      footer={bitmap.length > 0 && mark}
      isSelected={isCurrent}
      isCentered
    >
      {bitmap.length > 0 ? <Picture bitmap={bitmap} /> : <Rows width={width - 2} rows={[centered(mark)]} />}
    </Panel>
  );
});

/** The 25 spaces, winding back and forth. */
export function Track({
  cell,
  names,
  spaces,
  current,
}: {
  cell: Area;
  names: string[];
  spaces: number[];
  current: number;
}): ReactNode {
  const tokens = tokensFor(names);
  const seats = [current, ...range(spaces.length).filter((seat) => seat !== current)];
  return range(TRACK_ROWS).map((row) => (
    <Box key={row} flexDirection={row % 2 === 0 ? 'row' : 'row-reverse'}>
      {range(TRACK_COLUMNS)
        .map((column) => row * TRACK_COLUMNS + column)
        .filter((space) => space <= BOARD_SPACES)
        .map((space) => (
          <Space
            key={space}
            {...cell}
            space={space}
            tokens={seats
              .filter((seat) => spaces[seat] === space)
              .map((seat) => tokens[seat])
              .join('')}
            seat={seats.find((seat) => spaces[seat] === space)}
            isCurrent={spaces[current] === space}
            isLit={space <= Math.max(...spaces)}
          />
        ))}
    </Box>
  ));
}

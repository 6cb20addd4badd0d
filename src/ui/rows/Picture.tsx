import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import { range } from '#engine/util/lists.js';
import { lineOf } from '#terminal/cells.js';
import { widthOf, type Bitmap } from '../art/bitmap.js';
import type { Scene } from '../art/scenes.js';
import { useTheme, type Theme } from '../theme/theme.js';
import type { Area } from '../windowSizes.js';
import { Lines } from './Lines.js';

/** An odd row out goes on top, so that feet stay on the ground. */
function inHalfBlocks(bitmap: Bitmap, theme: Theme): string[] {
  const columns = range(widthOf(bitmap));
  const rows = bitmap.length % 2 === 0 ? bitmap : ['.'.repeat(columns.length), ...bitmap];
  return range(rows.length / 2).map((line) =>
    lineOf(columns.map((x) => theme.pixelCell(rows[2 * line][x], rows[2 * line + 1][x]))),
  );
}

/** For as long as a bitmap is kept, so are its lines. */
const drawn = new WeakMap<Bitmap, { theme: Theme; lines: string[] }>();

function linesOf(bitmap: Bitmap, theme: Theme): string[] {
  const known = drawn.get(bitmap);
  const lines = known?.theme === theme ? known.lines : inHalfBlocks(bitmap, theme);
  drawn.set(bitmap, { theme, lines });
  return lines;
}

export function Picture({ bitmap }: { bitmap: Bitmap }): ReactNode {
  const theme = useTheme();
  return (
    theme.showArt && bitmap.length > 0 && <Lines width={widthOf(bitmap)} lines={linesOf(bitmap, theme)} />
  );
}

/** A scene that fills an area, and is drawn again only if that changes. */
export const Backdrop = memo(function Backdrop({ scene, width, height }: Area & { scene: Scene }): ReactNode {
  return (
    <Box width={width} height={height} flexShrink={0}>
      {height > 0 && <Picture bitmap={scene(width, height * 2)} />}
    </Box>
  );
});

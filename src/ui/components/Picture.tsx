import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import { range } from '#engine/util/lists.js';
import { knownLineOf } from '#terminal/cells.js';
import { widthOf, type Bitmap } from '../art/bitmap.js';
import type { Scene } from '../art/scenes.js';
import { useTheme, type Theme } from '../theme/theme.js';
import type { Area } from '../windowSizes.js';
import { Fill } from './Fill.js';
import { Text } from './Text.js';

/** An odd row out goes on top, so that feet stay on the ground. */
function inHalfBlocks(bitmap: Bitmap, theme: Theme): string {
  const columns = range(widthOf(bitmap));
  const rows = bitmap.length % 2 === 0 ? bitmap : ['.'.repeat(columns.length), ...bitmap];
  return range(rows.length / 2)
    .map((line) => knownLineOf(columns.map((x) => theme.pixelCell(rows[2 * line][x], rows[2 * line + 1][x]))))
    .join('\n');
}

/** For as long as a bitmap is kept, so is its text. */
const drawn = new WeakMap<Bitmap, { theme: Theme; text: string }>();

function textOf(bitmap: Bitmap, theme: Theme): string {
  const known = drawn.get(bitmap);
  const text = known?.theme === theme ? known.text : inHalfBlocks(bitmap, theme);
  drawn.set(bitmap, { theme, text });
  return text;
}

/** Pixels, two to a cell. Nothing is drawn if the player has turned the art off. */
export function Picture({ bitmap }: { bitmap: Bitmap }): ReactNode {
  const theme = useTheme();
  if (!theme.showArt || bitmap.length === 0) return null;
  return (
    <Box width={widthOf(bitmap)} height={Math.ceil(bitmap.length / 2)} flexShrink={0}>
      <Text>{textOf(bitmap, theme)}</Text>
    </Box>
  );
}

/** A scene at a given size. It is drawn again only if that changes. */
export const ScenePicture = memo(function ScenePicture({
  scene,
  width,
  height,
}: Area & { scene: Scene }): ReactNode {
  return useTheme().showArt && <Picture bitmap={scene(width, height * 2)} />;
});

/** In fewer rows, no figure would fit. */
export const LEAST_SCENE = 4;

/** A scene that takes the room that is left, if that is enough. */
export function Backdrop({ scene }: { scene: Scene }): ReactNode {
  return (
    useTheme().showArt && (
      <Fill>{(area) => area.height >= LEAST_SCENE && <ScenePicture scene={scene} {...area} />}</Fill>
    )
  );
}

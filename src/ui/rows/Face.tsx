import { memo, type ReactNode } from 'react';
import { drawPicture } from '#plain/pictures.js';
import { sprite } from '../art/sprites.js';
import { useTheme, type Theme } from '../theme/theme.js';
import { Picture } from './Picture.js';
import { tint } from './row.js';
import { Rows } from './Rows.js';

/** Pixels, or in ASCII the line drawing of plain mode, whose expression is easier to read. */
function faceRows(isGood: boolean, height: number, { ascii, showArt }: Theme): string[] {
  const face = isGood ? 'smile' : 'frown';
  if (!showArt) return [];
  if (!ascii) return sprite(face, Infinity, height * 2);
  const drawing = drawPicture({ face });
  return drawing.length <= height ? drawing : [isGood ? ':-)' : ':-('];
}

export function faceWidth(height: number, theme: Theme): number {
  return Math.max(0, ...faceRows(true, height, theme).map((row) => row.length));
}

/** The big smiling or frowning face, as large as `height` rows allow. */
export const Face = memo(function Face({ isGood, height }: { isGood: boolean; height: number }): ReactNode {
  const theme = useTheme();
  const rows = faceRows(isGood, height, theme);
  if (!theme.ascii) return <Picture bitmap={rows} />;
  return (
    <Rows
      width={faceWidth(height, theme)}
      rows={rows.map((row) => tint(isGood ? 'accent' : 'theirs', row))}
    />
  );
});

import { memo, type ReactNode } from 'react';
import { widthOf, type Bitmap } from '../art/bitmap.js';
import { sprite } from '../art/sprites.js';
import { Picture } from './Picture.js';

function faceOf(isGood: boolean, height: number): Bitmap {
  return sprite(isGood ? 'smile' : 'frown', Infinity, height * 2);
}

export function faceWidth(height: number): number {
  return widthOf(faceOf(true, height));
}

/** The big smiling or frowning face, as large as `height` rows allow. */
export const Face = memo(function Face({ isGood, height }: { isGood: boolean; height: number }): ReactNode {
  return <Picture bitmap={faceOf(isGood, height)} />;
});

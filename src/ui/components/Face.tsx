import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import { drawPicture } from '#plain/pictures.js';
import { sprite } from '../art/sprites.js';
import { useTheme } from '../theme/theme.js';
import { Picture } from './Picture.js';
import { Text } from './Text.js';

/** The big smiling or frowning face, as large as so many rows allow. In ASCII it is plain mode's line drawing. */
export const Face = memo(function Face({ isGood, rows }: { isGood: boolean; rows: number }): ReactNode {
  const { ascii, showArt } = useTheme();
  const face = isGood ? 'smile' : 'frown';
  if (!ascii || !showArt) return <Picture bitmap={sprite(face, Infinity, rows * 2)} />;
  const drawing = drawPicture({ face });
  const small = isGood ? ':-)' : ':-(';
  return (
    <Box flexShrink={0}>
      <Text tone={isGood ? 'accent' : 'theirs'}>{drawing.length <= rows ? drawing.join('\n') : small}</Text>
    </Box>
  );
});

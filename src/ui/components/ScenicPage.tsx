import { Box } from 'ink';
import type { ReactNode } from 'react';
import { groveScene, type Scene } from '../art/scenes.js';
import { useTheme } from '../theme/theme.js';
import { isLow, isTall } from '../windowSizes.js';
import { Frame, useBody, type FrameProps } from './Frame.js';
import { Backdrop } from './Picture.js';

/** A few lines of menu or form, under a scene that grows with the window. */
export function ScenicPage({
  scene = groveScene,
  children,
  ...frame
}: FrameProps & { scene?: Scene }): ReactNode {
  const body = useBody();
  const { showArt } = useTheme();
  const air = isTall(body) ? 2 : Number(!isLow(body));
  return (
    <Frame {...frame}>
      <Backdrop scene={scene} />
      <Box
        flexGrow={showArt ? 0 : 1}
        flexShrink={0}
        justifyContent="center"
        alignItems="center"
        paddingY={air}
      >
        <Box flexDirection="column" alignItems="center">
          {children}
        </Box>
      </Box>
    </Frame>
  );
}

import { Box } from 'ink';
import type { ReactNode } from 'react';
import { groveScene, type Scene } from '../art/scenes.js';
import { useTheme } from '../theme/theme.js';
import { Frame, useBody, type FrameProps } from './Frame.js';
import { Backdrop } from './Picture.js';

interface ScenicPageProps extends FrameProps {
  scene?: Scene;
  /** The rows that the contents need. The scene gets the rest, bar some air. */
  contentHeight: number;
}

/** A few lines of menu or form, under a scene that grows with the window. */
export function ScenicPage({
  scene = groveScene,
  contentHeight,
  children,
  ...frame
}: ScenicPageProps): ReactNode {
  const body = useBody();
  const spare = body.height + (frame.title ? 0 : 1) - contentHeight;
  const air = spare < 11 ? 0 : Math.round(spare / 6);
  return (
    <Frame {...frame}>
      {useTheme().showArt && <Backdrop scene={scene} width={body.width} height={spare - air} />}
      <Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="center">
        {/* Yoga rounds text and boxes differently, so centred contents must move as one box. */}
        <Box flexDirection="column" alignItems="center">
          {children}
        </Box>
      </Box>
    </Frame>
  );
}

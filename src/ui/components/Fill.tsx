import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useMeasured } from '../hooks/useMeasured.js';
import type { Area } from '../windowSizes.js';

/** Takes the room that is left, and tells its contents how much that is. It is for pictures, and for lists that scroll. */
export function Fill({ children }: { children(area: Area): ReactNode }): ReactNode {
  const [box, area] = useMeasured();
  return (
    <Box ref={box} flexGrow={1} flexBasis={0}>
      <Box position="absolute" flexDirection="column" {...area}>
        {area.width > 0 && area.height > 0 && children(area)}
      </Box>
    </Box>
  );
}

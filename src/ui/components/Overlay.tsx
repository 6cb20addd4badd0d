import { Box } from 'ink';
import { useContext, type ReactNode } from 'react';
import { range } from '#engine/util/lists.js';
import { SizeContext } from '../services.js';
import { Text } from './Text.js';

/** Lies over the whole width of the screen from some row on, and hides what is under it. */
export function Overlay({
  top,
  height,
  children,
}: {
  top: number;
  height: number;
  children: ReactNode;
}): ReactNode {
  const { columns } = useContext(SizeContext);
  return (
    <Box position="absolute" marginTop={top} width={columns} height={height} flexDirection="column">
      <Box position="absolute">
        <Text>
          {range(height)
            .map(() => ' '.repeat(columns))
            .join('\n')}
        </Text>
      </Box>
      {children}
    </Box>
  );
}

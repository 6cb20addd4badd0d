import { Box } from 'ink';
import { useContext, type ReactNode } from 'react';
import { ActiveContext } from '../services.js';

/** While it is covered, what it holds keeps its state, but is not drawn, takes no input and does not animate. */
export function Coverable({ isCovered, children }: { isCovered: boolean; children: ReactNode }): ReactNode {
  const isActive = useContext(ActiveContext) && !isCovered;
  return (
    <Box display={isCovered ? 'none' : 'flex'}>
      <ActiveContext value={isActive}>{children}</ActiveContext>
    </Box>
  );
}

import { Box } from 'ink';
import { useEffect, type ReactNode } from 'react';
import { invitation, rejoinLine } from '#narration/room.js';
import type { Visitor } from '#play/room/visitor.js';
import { useBody } from '#ui/components/Frame.js';
import { selectedIf, Text } from '#ui/components/Text.js';
import { useServices } from '#ui/services.js';
import { linesOf } from '#ui/text/fitting.js';

/** The lines to pass on or to keep. Meanwhile the mouse is left to the terminal, so that they can be selected. */
export function Invitation({ visitor }: { visitor: Visitor }): ReactNode {
  const { terminal } = useServices();
  const { width } = useBody();
  const { room, person } = visitor;
  useEffect(() => terminal.modes.lendMouse(), [terminal]);

  const own = person
    ? ['If you drop, this gets your seat back:', rejoinLine(room, person)]
    : ['You are watching.'];
  const lines = visitor.may('seeCodes') ? invitation(room, width) : own;
  return (
    <Box flexDirection="column" alignSelf="center" flexShrink={0}>
      {lines.map((line) => (
        <Text key={line} {...selectedIf(/^(Join|Rejoin):/.test(line), 'dim')}>
          {linesOf(line, width).join('\n')}
        </Text>
      ))}
    </Box>
  );
}

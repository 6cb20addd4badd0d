import { Box } from 'ink';
import { useEffect, type ReactNode } from 'react';
import { invitation, rejoinLine } from '#narration/room.js';
import type { Visitor } from '#play/room/visitor.js';
import { useBody } from '#ui/components/Frame.js';
import { Rows } from '#ui/components/Rows.js';
import { useServices } from '#ui/services.js';
import { wrapped } from '#ui/text/paragraph.js';
import { DIM, SELECTED, type Row } from '#ui/text/row.js';

/** The line that is worth copying stands out. */
export function invitationRows(visitor: Visitor, width: number): Row[] {
  const { room, person } = visitor;
  if (visitor.may('seeCodes')) {
    const [join, ...rest] = invitation(room, width);
    return [...wrapped(join, width, SELECTED), ...wrapped(rest.join('\n'), width, DIM)];
  }
  if (!person) return wrapped('You are watching.', width, DIM);
  return [
    ...wrapped('If you drop, this gets your seat back:', width, DIM),
    ...wrapped(rejoinLine(room, person), width, SELECTED),
  ];
}

/** The lines to pass on or to keep. Meanwhile the mouse is left to the terminal, so that they can be selected. */
export function Invitation({ visitor }: { visitor: Visitor }): ReactNode {
  const { terminal } = useServices();
  const { width } = useBody();

  useEffect(() => terminal.modes.lendMouse(), [terminal]);

  return (
    <Box alignSelf="center" flexShrink={0}>
      <Rows width={width} rows={invitationRows(visitor, width)} />
    </Box>
  );
}

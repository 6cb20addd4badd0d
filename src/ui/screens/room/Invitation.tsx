import { Box } from 'ink';
import { useEffect, type ReactNode } from 'react';
import { invitation, rejoinLine } from '../../../narration/room.js';
import type { Visitor } from '../../../play/room/visitor.js';
import { useBody } from '../../components/Frame.js';
import { Rows } from '../../components/Rows.js';
import { useServices } from '../../services.js';
import { wrapped } from '../../text/paragraph.js';
import { DIM, SELECTED, type Row } from '../../text/row.js';

function invitationLines(visitor: Visitor, width: number): string[] {
  const { room, person } = visitor;
  if (visitor.may('seeCodes')) return invitation(room, width);
  return person
    ? ['If you drop, this gets your seat back:', rejoinLine(room, person)]
    : ['You are watching.'];
}

export function invitationRows(visitor: Visitor, width: number): Row[] {
  return invitationLines(visitor, width).flatMap((line, index) =>
    wrapped(line, width, index === Number(!visitor.isHost) ? SELECTED : DIM),
  );
}

/** The lines to pass on or to keep. Meanwhile the mouse is left to the terminal, so that they can be selected. */
export function Invitation({ visitor }: { visitor: Visitor }): ReactNode {
  const { terminal, settings } = useServices();
  const { width } = useBody();
  useEffect(() => {
    terminal.modes.setMouse(false);
    return () => terminal.modes.setMouse(settings.mouse);
  }, [terminal, settings.mouse]);

  return (
    <Box alignSelf="center" flexShrink={0}>
      <Rows width={width} rows={invitationRows(visitor, width)} />
    </Box>
  );
}

import type { ReactNode } from 'react';
import { byWins, tallyStart } from '#narration/room.js';
import type { Room } from '#play/room/room.js';
import type { Person } from '#play/room/round.js';
import { Panel, type Area } from '#ui/components/Panel.js';
import { Rows } from '#ui/components/Rows.js';
import { column, rightColumn, strong, tint, type Row } from '#ui/text/row.js';
import { useTheme } from '#ui/theme/theme.js';

const NAME_WIDTH = 12;

export function winnersIn(room: Room): Person[] {
  return byWins(room).filter((person) => room.winsOf(person) > 0);
}

/** The evening so far, a lantern to each win. */
export function TallyPanel({ width, height, room }: Area & { room: Room }): ReactNode {
  const { lit } = useTheme().glyphs;
  const rows = winnersIn(room).map((person): Row => {
    const wins = room.winsOf(person);
    return [
      column(person.name, NAME_WIDTH, { bold: true }),
      rightColumn(wins, 3),
      ' ',
      tint('accent', lit.repeat(Math.min(wins, width - NAME_WIDTH - 8))),
    ];
  });
  return (
    <Panel
      width={width}
      height={height}
      title={strong('accent', `Wins since ${tallyStart(room)}`)}
      padding={1}
    >
      <Rows width={width - 4} rows={rows.slice(0, height - 2)} />
    </Panel>
  );
}

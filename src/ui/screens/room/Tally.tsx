import { Box } from 'ink';
import type { ReactNode } from 'react';
import { byWins, tallyStart } from '#narration/room.js';
import type { Room } from '#play/room/room.js';
import type { Person } from '#play/room/round.js';
import { Panel } from '#ui/components/Panel.js';
import { Column, Text } from '#ui/components/Text.js';
import { useTheme } from '#ui/theme/theme.js';

const NAME_WIDTH = 12;

export function winnersIn(room: Room): Person[] {
  return byWins(room).filter((person) => room.winsOf(person) > 0);
}

const MOST_LANTERNS = 8;

/** The evening so far, a lantern to each win. It has the leaders, since the list of people has everyone's. */
export function TallyPanel({ room, most }: { room: Room; most: number }): ReactNode {
  const { lit } = useTheme().glyphs;
  return (
    <Panel
      title={
        <Text tone="accent" bold>
          Wins since {tallyStart(room)}
        </Text>
      }
    >
      {winnersIn(room)
        .slice(0, most)
        .map((person) => (
          <Box key={person.code} columnGap={1}>
            <Column width={NAME_WIDTH} bold>
              {person.name}
            </Column>
            <Column width={2} align="right">
              {room.winsOf(person)}
            </Column>
            <Column tone="accent">{lit.repeat(Math.min(room.winsOf(person), MOST_LANTERNS))}</Column>
          </Box>
        ))}
    </Panel>
  );
}

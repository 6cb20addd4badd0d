import type { ReactNode } from 'react';
import { displayWidth } from '#terminal/width.js';
import { shortName } from '../text/fitting.js';
import { playerTone } from '../theme/players.js';
import { Text } from './Text.js';

/** A player's name in their colour. One that is longer than `width` loses whole words first. */
export function PlayerName({
  name,
  seat,
  width = Infinity,
}: {
  name: string;
  seat: number;
  width?: number;
}): ReactNode {
  return (
    <Text tone={playerTone(seat)} bold>
      {displayWidth(name) > width && /^Player \d+$/.test(name)
        ? name.replace('layer ', '')
        : shortName(name, width)}
    </Text>
  );
}

/** Their piece: their letter on their colour. */
export function Token({ token, seat }: { token: string; seat: number }): ReactNode {
  return (
    <Text tone={playerTone(seat)} bold inverse>
      {token}
    </Text>
  );
}

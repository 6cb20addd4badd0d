import { Spacer } from 'ink';
import type { ReactNode } from 'react';
import type { Trail } from '#engine/games/trail/model.js';
import { seatsInPlay } from '#engine/games/trail/walk.js';
import { playersOf } from '#engine/players.js';
import { withCommas } from '#narration/words.js';
import { displayWidth } from '#terminal/width.js';
import { List } from '#ui/components/List.js';
import { PlayerName, Token } from '#ui/components/Player.js';
import { Column, Line, Text } from '#ui/components/Text.js';
import { tokensFor } from '#ui/theme/players.js';
import { toneOfChange } from '#ui/theme/tones.js';

export function seatsByScore(trail: Trail): number[] {
  return seatsInPlay(trail).sort((a, b) => trail.score[b] - trail.score[a]);
}

interface StandingsProps {
  trail: Trail;
  width: number;
  /** The most rows that it may take. It scrolls to keep the seat `current` in view. */
  room: number;
  current: number;
  spaces?: number[];
  /** A rival's belt matters only in a game with choices. */
  showsBelts?: boolean;
}

const SPACE_WIDTH = 3;
const LEAST_FOR_COMMAS = 26;

export function Standings({
  trail,
  width,
  room,
  current,
  spaces = trail.boardSpace,
  showsBelts,
}: StandingsProps): ReactNode {
  const seats = seatsByScore(trail);
  const tokens = tokensFor(trail.names);
  const players = playersOf(trail);
  // In the narrowest window, commas and the gap after a token give way to the names.
  const isCramped = width < LEAST_FOR_COMMAS && trail.score.some((score) => Math.abs(score) >= 100_000);
  const written = isCramped ? String : withCommas;
  const tokenWidth = Math.max(...tokens.map(displayWidth)) + Number(!isCramped);
  const scoreWidth = Math.max(6, ...trail.score.map((score) => written(score).length)) + 1;
  const nameWidth = width - 4 - tokenWidth - SPACE_WIDTH - scoreWidth;
  const headings = (
    <>
      <Spacer />
      <Line tone="dim"> Space{'Score'.padStart(scoreWidth)} </Line>
    </>
  );
  return (
    <List
      height={Math.min(room, seats.length + 2)}
      headings={headings}
      items={seats}
      index={seats.indexOf(current)}
    >
      {(seat) => {
        const { name, belt } = players[seat];
        const rank = showsBelts && belt ? `, ${belt} belt` : '';
        return (
          <>
            <Column width={tokenWidth}>
              <Token token={tokens[seat]} seat={seat} />
            </Column>
            <Column>
              <PlayerName name={name} seat={seat} width={nameWidth} />
              {displayWidth(name + rank) <= nameWidth && <Text tone="dim">{rank}</Text>}
            </Column>
            <Column width={SPACE_WIDTH} align="right">
              {spaces[seat]}
            </Column>
            <Column width={scoreWidth} align="right" tone={toneOfChange(trail.score[seat])}>
              {written(trail.score[seat])}
            </Column>
          </>
        );
      }}
    </List>
  );
}

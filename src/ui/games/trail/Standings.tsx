import type { ReactNode } from 'react';
import type { Trail } from '#engine/games/trail/model.js';
import { seatsInPlay } from '#engine/games/trail/walk.js';
import { playersOf } from '#engine/players.js';
import { withCommas } from '#narration/words.js';
import { displayWidth } from '#terminal/width.js';
import { fullestFit } from '#ui/rows/layOut.js';
import { List, listHeightFor } from '#ui/rows/List.js';
import { nameSpan, tokenSpan } from '#ui/rows/playerSpans.js';
import { dim, DIM, GAP, rightColumn, type Row } from '#ui/rows/row.js';
import { tokensFor } from '#ui/theme/players.js';
import { toneOfChange } from '#ui/theme/tones.js';
import type { Area } from '#ui/windowSizes.js';

export function seatsByScore(trail: Trail): number[] {
  return seatsInPlay(trail).sort((a, b) => trail.score[b] - trail.score[a]);
}

interface StandingsProps extends Area {
  trail: Trail;
  spaces: number[];
  /** The seat to keep in view. */
  current: number;
  /** A rival's belt matters only in a game with choices. */
  showsBelts?: boolean;
}

const SPACE_WIDTH = 6;
/** The most of a column that the standings take from the log. */
const HEIGHT_SHARE = 0.58;

export function standingsHeightFor({ names }: Trail, height: number): number {
  return Math.min(listHeightFor(names.length), Math.ceil(height * HEIGHT_SHARE));
}

export function Standings({ width, height, trail, spaces, current, showsBelts }: StandingsProps): ReactNode {
  const seats = seatsByScore(trail);
  const tokens = tokensFor(trail.names);
  const tokenWidth = Math.max(...tokens.map(displayWidth));
  const scoreWidth = Math.max(5, ...trail.score.map((score) => withCommas(score).length)) + 1;
  const room = width - 4 - tokenWidth - scoreWidth;
  // The track shows where everyone is, so whole names come first.
  const showsSpaces = room - SPACE_WIDTH >= Math.max(...trail.names.map(displayWidth));
  const nameWidth = room - (showsSpaces ? SPACE_WIDTH : 0);
  const players = playersOf(trail);
  const rowOf = (seat: number): Row => {
    const { name, belt } = players[seat];
    const named = nameSpan(name, seat, nameWidth);
    return [
      { ...tokenSpan(tokens[seat], seat), width: tokenWidth },
      ' ',
      fullestFit(nameWidth, [named, showsBelts && belt && dim(`, ${belt} belt`)], named),
      GAP,
      showsSpaces && rightColumn(spaces[seat], 3),
      rightColumn(withCommas(trail.score[seat]), scoreWidth, { tone: toneOfChange(trail.score[seat]) }),
    ];
  };
  const header = [dim('Player'), GAP, showsSpaces && dim('Space'), rightColumn('Score', scoreWidth, DIM)];
  return (
    <List
      width={width}
      height={height}
      title="Standings"
      header={header}
      items={seats}
      index={seats.indexOf(current)}
      rowOf={rowOf}
    />
  );
}

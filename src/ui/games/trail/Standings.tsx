import type { ReactNode } from 'react';
import type { Trail } from '../../../engine/games/trail/model.js';
import { seatsInPlay } from '../../../engine/games/trail/walk.js';
import { playersOf, type Player } from '../../../engine/players.js';
import { withCommas } from '../../../narration/words.js';
import { displayWidth } from '../../../terminal/width.js';
import { List } from '../../components/List.js';
import type { Area } from '../../components/Panel.js';
import { column, dim, DIM, GAP, rightColumn, SELECTED, toneOfChange, type Row } from '../../text/row.js';
import type { Look } from '../../theme/theme.js';
import { tokensFor } from './tokens.js';

export function seatsByScore(trail: Trail): number[] {
  return seatsInPlay(trail).sort((a, b) => trail.score[b] - trail.score[a]);
}

interface StandingsProps extends Area {
  trail: Trail;
  spaces: number[];
  /** The seat to keep in view. */
  current: number;
}

export function Standings({ width, height, trail, spaces, current }: StandingsProps): ReactNode {
  const seats = seatsByScore(trail);
  const tokens = tokensFor(trail.names);
  const tokenWidth = Math.max(...tokens.map(displayWidth)) + 1;
  const scoreWidth = Math.max(7, ...trail.score.map((score) => withCommas(score).length)) + 1;
  const nameWidth = width - 6 - tokenWidth - scoreWidth;
  const players = playersOf(trail);
  const nameRow = ({ name, belt }: Player, look: Look): Row => {
    const beltWidth = nameWidth - displayWidth(name);
    return belt && beltWidth > belt.length
      ? [{ ...look, text: name }, column(` ${belt}`, beltWidth, DIM)]
      : column(name, nameWidth, look);
  };
  const rowOf = (seat: number, isCurrent: boolean): Row => [
    column(tokens[seat], tokenWidth, isCurrent ? SELECTED : DIM),
    nameRow(players[seat], isCurrent ? SELECTED : {}),
    rightColumn(spaces[seat], 3),
    rightColumn(withCommas(trail.score[seat]), scoreWidth, { tone: toneOfChange(trail.score[seat]) }),
  ];
  const header = [dim('  Name'), GAP, dim('Space'), rightColumn('Score', scoreWidth, DIM)];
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

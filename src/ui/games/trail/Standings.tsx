import type { ReactNode } from 'react';
import type { Trail } from '../../../engine/games/trail/model.js';
import { range } from '../../../engine/util/lists.js';
import { withCommas } from '../../../narration/words.js';
import { displayWidth } from '../../../terminal/width.js';
import { List } from '../../components/List.js';
import type { Area } from '../../components/Panel.js';
import { column, DIM, dim, GAP, rightColumn, SELECTED, toneOfChange, type Row } from '../../text/row.js';
import { tokensFor } from './tokens.js';

export function seatsByScore(trail: Trail): number[] {
  return range(trail.names.length).sort((a, b) => trail.score[b] - trail.score[a]);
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
  const rowOf = (seat: number, isCurrent: boolean): Row => [
    column(tokens[seat], tokenWidth, isCurrent ? SELECTED : DIM),
    column(trail.names[seat], width - 6 - tokenWidth - scoreWidth, isCurrent ? SELECTED : {}),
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

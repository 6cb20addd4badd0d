import { formatFighter } from '../../../engine/games/battle/fighters.js';
import type { Garrison } from '../../../engine/games/campaign/road.js';
import { column, type Row } from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';

export function garrisonColumns({ captain, guards }: Garrison, glyphs: Glyphs): Row {
  return [
    column(glyphs.captain + formatFighter(captain), 7, { tone: 'theirs', bold: true }),
    column(glyphs.guard.repeat(guards), 3, { tone: 'theirs' }),
  ];
}

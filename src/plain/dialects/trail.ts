import type { TrailTypes } from '../../engine/trail/model.js';
import type { Dialect } from '../dialect.js';

export const trailDialect: Dialect<TrailTypes> = {
  quotesAdvice: false,
  introduce: ({ names, boardSpace, score, roll }) =>
    roll
      ? names.map((name, seat) => `${name} stands on space ${boardSpace[seat]} with ${score[seat]} points.`)
      : [],
  situation: () => [],
  expected: () => 'Press Enter to roll, or type help or quit.',
  parse: () => ({ type: 'roll' }),
};

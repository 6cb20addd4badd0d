import type { TrailTypes } from '../../engine/trail/model.js';
import { TRAIL_WELCOME } from '../../narration/trail.js';
import { trailAgain } from '../../play/intent.js';
import type { Dialect } from '../dialect.js';

export const trailDialect: Dialect<TrailTypes> = {
  quotesAdvice: false,
  welcome: TRAIL_WELCOME,
  introduce: ({ names, boardSpace, score, roll }) =>
    roll
      ? names.map((name, seat) => `${name} stands on space ${boardSpace[seat]} with ${score[seat]} points.`)
      : [],
  situation: () => [],
  expected: () => 'Press Enter to roll, or type help or quit.',
  parse: () => ({ type: 'roll' }),
  again: trailAgain,
};

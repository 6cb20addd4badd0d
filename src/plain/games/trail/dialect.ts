import type { TrailTypes } from '../../../engine/games/trail/model.js';
import { TRAIL_WELCOME } from '../../../narration/games/trail/narrator.js';
import { trailAgain } from '../../../play/matches/intent.js';
import type { Dialect } from '../../dialect.js';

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

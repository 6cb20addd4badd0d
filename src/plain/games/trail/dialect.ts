import { BOARD_SPACES, type Trail, type TrailTypes } from '../../../engine/games/trail/model.js';
import { parsePlayerCount, parsePlayerName } from '../../../engine/games/trail/players.js';
import {
  namePrompt,
  NO_CHOICES,
  PLAYER_COUNT_PROMPT,
  TRAIL_WELCOME,
} from '../../../narration/games/trail/narrator.js';
import { counted } from '../../../narration/words.js';
import { quitIfAsked, type PlainConsole } from '../../console.js';
import type { Dialect } from '../../dialect.js';
import { drawChart } from '../../pictures.js';

async function askPlayers(out: PlainConsole): Promise<string[]> {
  const count = await out.ask(PLAYER_COUNT_PROMPT, (answer) => {
    quitIfAsked(answer);
    return parsePlayerCount(answer);
  });
  const names: string[] = [];
  for (let seat = 0; seat < count; seat++) {
    names.push(await out.ask(namePrompt(seat), (answer) => parsePlayerName(answer, seat)));
  }
  return names;
}

function standings({ names, boardSpace, score }: Trail): string[] {
  return names.map((name, seat) => `${name} stands on space ${boardSpace[seat]} with ${score[seat]} points.`);
}

export const trailDialect: Dialect<TrailTypes> = {
  quotesAdvice: false,
  welcome: TRAIL_WELCOME,
  offersAgain: true,
  setUp: async (out, given) => ({ ...given, names: given.names ?? (await askPlayers(out)) }),
  introduce: (trail) => (trail.roll ? standings(trail) : []),
  situation: () => [],
  facts: () => [],
  takesAnyLine: true,
  questions: {
    status: (trail) => [`Round ${trail.round}.`, standings(trail)[trail.seat]],
    map: ({ names, boardSpace }) =>
      names.map(
        (name, seat) => `${name} is ${counted(BOARD_SPACES - boardSpace[seat], 'space')} from the end.`,
      ),
    team: standings,
    odds: () => ['Each face of the die is as likely as any other, and each landing is good or bad, 50/50.'],
  },
  expected: () => 'Press Enter to roll, or type help or quit.',
  parse: () => ({ type: 'roll' }),
  review: (out, { players }) => [
    ...players.flatMap(({ name, scores }) => [
      `${name} scored: ${[0, ...scores].join(', ')}`,
      ...out.art(drawChart([0, ...scores], Math.min(0, ...scores), Math.max(0, ...scores), String)),
    ]),
    NO_CHOICES,
  ],
};

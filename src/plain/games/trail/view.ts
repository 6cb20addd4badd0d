import { BOARD_SPACES, type TrailTypes } from '#engine/games/trail/model.js';
import type { Bounds } from '#engine/luck/random.js';
import { parsePlayerCount, roomForPeople } from '#engine/players.js';
import { NO_CHOICES, TRAIL_WELCOME } from '#narration/games/trail/narrator.js';
import { playerCountPrompt } from '#narration/games/trail/walk.js';
import { counted } from '#narration/words.js';
import { quitIfAsked, type PlainConsole } from '#plain/console.js';
import { drawChart } from '#plain/pictures.js';
import type { PlainView } from '#plain/view.js';
import { askNames, introduceWalk, standings, walkStatus } from './players.js';

async function askPlayers(out: PlainConsole, room: Bounds): Promise<string[]> {
  const count = await out.ask(playerCountPrompt(room), (answer) => {
    quitIfAsked(answer);
    return parsePlayerCount(answer, room);
  });
  return askNames(out, count);
}

export const trailPlainView: PlainView<TrailTypes> = {
  id: 'trail',
  quotesAdvice: false,
  welcome: TRAIL_WELCOME,
  offersAgain: true,
  setUp: async (out, given) => ({
    ...given,
    names: given.names ?? (await askPlayers(out, roomForPeople(1, given.bots?.length))),
  }),
  introduce: introduceWalk,
  situation: () => [],
  facts: () => [],

  questions: {
    status: walkStatus,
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

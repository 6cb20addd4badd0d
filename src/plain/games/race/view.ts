import { BELTS, parseBelts, type Belt } from '#engine/belts.js';
import { worthOf } from '#engine/games/race/board.js';
import { FEWEST_RACERS, type Race, type RaceTypes } from '#engine/games/race/model.js';
import { legalRaceMoves } from '#engine/games/race/rules.js';
import { BOARD_SPACES } from '#engine/games/trail/model.js';
import { DIE_FACES } from '#engine/luck/dice.js';
import { checkHeadcount, parsePlayerCount, roomForPeople } from '#engine/players.js';
import { range } from '#engine/util/lists.js';
import { dieSentence } from '#narration/games/race/choices.js';
import { RACE_WELCOME, raceNarrator } from '#narration/games/race/narrator.js';
import { dieVerdict, raceVerdict } from '#narration/games/race/review.js';
import { playerCountPrompt } from '#narration/games/trail/walk.js';
import { percent, signed } from '#narration/words.js';
import { asCommand, quitIfAsked, type PlainConsole } from '#plain/console.js';
import type { PlainView } from '#plain/view.js';
import { askNames, introduceWalk, standings, walkStatus } from '../trail/players.js';

/** A number of people, or else the belts of one person's rivals. */
async function askPlayers(out: PlainConsole, bots?: Belt[]): Promise<RaceTypes['options']> {
  const room = roomForPeople(FEWEST_RACERS, bots?.length);
  if (!bots) out.say(['To race the computer, type belts in place of a number, such as: green black']);
  const [count, rivals] = await out.ask(playerCountPrompt(room), (answer): [number, Belt[]?] => {
    quitIfAsked(answer);
    if (bots || !BELTS.some((belt) => asCommand(answer).includes(belt)))
      return [parsePlayerCount(answer, room), bots];
    checkHeadcount(FEWEST_RACERS, 1 + parseBelts(answer).length);
    return [1, parseBelts(answer)];
  });
  return { names: await askNames(out, count), bots: rivals };
}

function spacesLine(race: Race, from: number, count: number): string {
  const spaces = range(Math.min(count, BOARD_SPACES - from)).map((step) => from + step + 1);
  return spaces.map((space) => `${space}: ${signed(worthOf(race.board, space))}`).join(', ');
}

function diceLines(race: Race): string[] {
  return [...new Set(race.hand)].map((face) => dieSentence(race, face));
}

function chanceLines({ names, seat }: Race, chance?: number | null): string[] {
  return typeof chance === 'number'
    ? [
        `With best play, ${names[seat]} wins ${names.length > FEWEST_RACERS ? 'about ' : ''}${percent(chance)}.`,
      ]
    : [];
}

export function boardLine(race: Race): string {
  return `The board, in 10,000s: ${spacesLine(race, 0, BOARD_SPACES)}.`;
}

export const racePlainView: PlainView<RaceTypes> = {
  id: 'race',
  quotesAdvice: true,
  welcome: RACE_WELCOME,
  offersAgain: true,
  setUp: async (out, given) => ({
    ...given,
    ...(given.names ? { names: given.names } : await askPlayers(out, given.bots)),
  }),
  introduce: (race) => [boardLine(race), ...introduceWalk(race)],
  situation: (race, { advice }) => [
    standings(race)[race.seat],
    `Ahead: ${spacesLine(race, race.boardSpace[race.seat], 2 * DIE_FACES)}.`,
    ...diceLines(race),
    ...chanceLines(race, advice?.chance),
  ],
  facts: diceLines,
  questions: {
    status: (race, { chance }) => [...walkStatus(race), ...chanceLines(race, chance)],
    map: (race) => [boardLine(race)],
    team: standings,
    odds: (race, { chance }) => [...chanceLines(race, chance), ...diceLines(race)],
  },
  expected: ({ hand }) => `Type ${[...new Set(hand)].join(', ')}, hint, help or quit.`,
  parse: (race, answer) => legalRaceMoves(race).find((move) => raceNarrator.answer(move) === answer),
  review: (_out, review) => [
    ...review.moves.map(
      (move) =>
        `Move ${move.number}: ${dieVerdict(review, move)} Win chance ${percent(move.chances[move.player], 1)}.`,
    ),
    ...raceVerdict(review),
  ],
};

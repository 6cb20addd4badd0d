import { flag } from '#cli/flags.js';
import type { GameCommand } from '#cli/gameCommand.js';
import { parseBoard } from '#engine/games/race/board.js';
import { FEWEST_RACERS, type RaceTypes } from '#engine/games/race/model.js';
import { parsePlayerName } from '#engine/players.js';
import { InputError } from '#engine/util/errors.js';
import { boardLine } from '#plain/games/race/view.js';
import { givenPlayers, playersFlag, rivalFlags, type PlayerFlags } from '../trail/command.js';

export const raceCommand: GameCommand<RaceTypes, PlayerFlags & { board?: number[] }> = {
  id: 'race',
  flags: () => [
    playersFlag((names) => names.map(parsePlayerName)),
    flag('--board <board>', '24 numbers from -10 to 10, in 10,000s: 3,-5,...', parseBoard),
    ...rivalFlags(),
  ],
  given: (flags) => ({ ...givenPlayers(flags, FEWEST_RACERS), board: flags.board }),
  odds: {
    options({ bots = [], names = bots.length > 0 ? [''] : ['', ''], ...given }) {
      if (names.length + bots.length > FEWEST_RACERS)
        throw new InputError('The odds are exact only for two players.');
      return { ...given, names, bots };
    },
    isBeforeOpening: true,
    describe: (race) => ({
      lines: [boardLine(race), 'For the first of two players, with a tie counting half:'],
      json: { board: race.board },
    }),
  },
};

import type { Command } from 'commander';
import type { Review } from '../../engine/games/battle/sensei/review.js';
import { jsonFlag, subcommand } from '../flags.js';
import { launch, plainLobby } from '../launch.js';
import { printJson } from '../output.js';

function toJson(review: Review): object {
  switch (review.kind) {
    case 'battle':
      return review.battle;
    case 'tooLarge':
      return { start: null, skill: null, luck: null, result: review.result, moves: [] };
    case 'run':
      return { battles: review.battles };
    case 'scores':
      return { players: review.players };
  }
}

export function addReview(program: Command): void {
  subcommand(program, 'review [file]', 'split a game into luck and skill, move by move', [jsonFlag()]).action(
    async (file: string | undefined, { json }: { json?: boolean }) => {
      if (!json)
        return launch(program, (lobby) => ({ to: 'review', save: lobby.find('finished', file).save }));
      const lobby = plainLobby();
      return printJson(toJson(await lobby.runner.run('review', lobby.find('finished', file).save)));
    },
  );
}

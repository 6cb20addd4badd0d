import { parseTeam } from '../engine/games/battle/fighters.js';
import { QUEST_LIMITS, type QuestSetup } from '../engine/games/battle/model.js';
import { games } from '../engine/games/list.js';
import { Match } from './matches/match.js';
import { newSave } from './matches/newGame.js';

/** With this seed the first opponent wounds ninja 1 and loses, so there is a duel to watch and a wound to heal. */
const SEED = 'first-steps';

/** A short, forgiving game of Ninja Quest. It is never saved, so it leaves Continue and the records alone. */
export function lessonMatch(): Match {
  const setup: QuestSetup = {
    map: { name: 'Lesson', sections: [0, 1, 1, 1, 0, 2, 0, 1, 3] },
    team: parseTeam('11/30,16/24,22/20,14/26,26/22,19/28', QUEST_LIMITS),
  };
  return new Match(games.quest, newSave('quest', SEED, setup));
}

import { isTie, type Advice } from '../../../engine/advice.js';
import type { Battle, BattleMove } from '../../../engine/games/battle/model.js';
import { sectionName } from '../../../engine/games/battle/queries.js';
import { oddsOfSending } from '../../../engine/games/battle/sensei/fight.js';
import { percent, percentPair } from '../../words.js';

function whatItDoes(battle: Battle, move: BattleMove): string {
  if (move.type === 'endDay') return 'Resting saves the rest of the team for tomorrow';
  const { playerOwns, numOpponents } = battle.sections[move.section];
  const section = `section ${sectionName(move.section)}`;
  if (playerOwns) return `Ninja ${move.ninja} waits in ${section}, so that a better match fights next`;
  if (numOpponents === 0) return `Nobody holds ${section}, so it is yours without a fight`;
  return `Ninja ${move.ninja} is ${percent(oddsOfSending(battle, move).claims)} to claim ${section}`;
}

export function battleReason(battle: Battle, { chance, choices }: Advice<BattleMove>): string {
  const does = whatItDoes(battle, choices[0].move);
  if (chance === null) return `${does}; the win chance is not available on a map this large.`;
  if (chance === 0) return `${does}, though the win chance is 0% whatever you do.`;
  const worse = choices.find((choice) => !isTie(choice.chance ?? 0, chance))?.chance ?? chance;
  const [best, next] = percentPair(chance, worse);
  if (best === next) return `${does}, and the win chance stays ${percent(chance)}.`;
  return `${does}, for a win chance of ${best} against ${next} for the next best.`;
}

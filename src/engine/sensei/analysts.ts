import type { Advice } from '../advice.js';
import type { Dealer, Game, GameId, GameTypes } from '../game.js';
import type { BattleTypes } from '../games/battle/model.js';
import { adviseBattle, dealOdds } from '../games/battle/sensei/advice.js';
import { reviewBattle, reviewRun, reviewScores, type Review } from '../games/battle/sensei/review.js';
import { adviseRun } from '../games/campaign/sensei/advice.js';
import { quest } from '../games/quest/quest.js';
import { tactics } from '../games/tactics/tactics.js';
import type { History } from '../history.js';
import { randomFor } from '../luck/random.js';

/** What Sensei can say about one game. A game without choices has no advice. */
export interface Analyst<T extends GameTypes = GameTypes> {
  advise?(state: T['state']): Advice<T['move']>;
  review(history: History<T>): Review;
}

function battleAnalyst(game: Game<BattleTypes>): Analyst<BattleTypes> {
  return { advise: adviseBattle, review: (history) => reviewBattle(game, history) };
}

export const analysts: Record<GameId, Analyst> = {
  quest: battleAnalyst(quest),
  tactics: battleAnalyst(tactics),
  trail: { review: reviewScores },
  campaign: { advise: adviseRun, review: reviewRun },
};

export function dealerFor(seed: string): Dealer {
  return { random: (label) => randomFor(seed, label), odds: dealOdds };
}

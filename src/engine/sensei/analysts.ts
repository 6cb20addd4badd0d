import type { BattleTypes } from '../battle/model.js';
import type { Dealer, Game, GameId, GameTypes } from '../game.js';
import type { History } from '../history.js';
import { quest } from '../quest/quest.js';
import { randomFor } from '../random.js';
import { tactics } from '../tactics/tactics.js';
import type { Advice } from './advice.js';
import { adviseBattle, dealOdds } from './battleAdvice.js';
import { reviewBattle, reviewRun, reviewScores, type Review } from './review.js';
import { adviseRun } from './runAdvice.js';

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

import type { Advice } from '../../engine/advice.js';
import type { GameId } from '../../engine/game.js';
import type { Narrator } from '../narrator.js';
import { questNarrator, tacticsNarrator } from './battle/events.js';
import { campaignNarrator } from './campaign/narrator.js';
import { trailNarrator } from './trail/narrator.js';

export const narrators: Record<GameId, Narrator> = {
  quest: questNarrator,
  trail: trailNarrator,
  tactics: tacticsNarrator,
  campaign: campaignNarrator,
};

export const DAILY = {
  title: 'Daily',
  tagline: "Today's puzzle, the same for all",
  duration: '4 min',
};

export function gameTitle({ game, daily }: { game: GameId; daily?: string | null }): string {
  return daily ? `${DAILY.title} ${daily}` : narrators[game].title;
}

export function hintSentence(narrator: Narrator, state: unknown, advice: Advice): string {
  return `Sensei suggests: ${narrator.answer(advice.choices[0].move)}. ${narrator.reason?.(state, advice)}`;
}

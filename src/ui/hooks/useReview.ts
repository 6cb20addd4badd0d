import { useCallback } from 'react';
import type { Review } from '../../engine/sensei/review.js';
import type { SavedGame } from '../../saves/format.js';
import { useServices } from '../services.js';
import { useAnswer } from './useAnswer.js';

export function useReview(save: SavedGame): Review | undefined {
  const { sensei } = useServices().lobby;
  return useAnswer(useCallback((signal: AbortSignal) => sensei.ask('review', save, signal), [sensei, save]));
}

import { useEffect } from 'react';
import type { Battle } from '../../../engine/games/battle/model.js';
import { dailyResult } from '../../../narration/games/tactics/dailyResult.js';
import { jobs } from '../../../play/jobs/jobs.js';
import type { Match } from '../../../play/matches/match.js';
import { useServices } from '../../services.js';
import { useTheme } from '../../theme/theme.js';

/** Prints the daily's result in the shell, even if the player leaves before its last blow has been shown. */
export function useDailyResult(match: Match): void {
  const { terminal } = useServices();
  const { ascii } = useTheme();
  useEffect(() => {
    if (!match.save.daily) return;
    terminal.leaveBehind(() => {
      const review = match.outcome && jobs.review(match.save);
      return review?.kind === 'battle'
        ? dailyResult(match.save, match.state as Battle, review.battle, ascii ? 'ascii' : 'emoji')
        : [];
    });
  }, [match, terminal, ascii]);
}

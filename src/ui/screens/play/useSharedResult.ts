import { useEffect } from 'react';
import { narrators } from '../../../narration/games/list.js';
import type { Match } from '../../../play/matches/match.js';
import { useServices } from '../../services.js';
import { useTheme } from '../../theme/theme.js';

/** Prints a result to share in the shell, even if the player leaves before its last blow has been shown. */
export function useSharedResult(match: Match): void {
  const { terminal } = useServices();
  const { ascii } = useTheme();
  useEffect(() => {
    const { share } = narrators[match.save.game];
    if (!match.save.daily || !share) return;
    terminal.leaveBehind(() =>
      match.outcome
        ? share(match.save, match.state, match.game.review(match.save), ascii ? 'ascii' : 'emoji')
        : [],
    );
  }, [match, terminal, ascii]);
}

import { useEffect } from 'react';
import { commandFor, resultToShare } from '#narration/catalogue.js';
import type { Match } from '#play/matches/match.js';
import { COPY, type KeyHint } from '#ui/input/actions.js';
import { useKeys } from '#ui/input/useKeys.js';
import { useServices } from '#ui/services.js';
import { useTheme } from '#ui/theme/theme.js';

/**
 * Copies the daily's result, or else the command for this deal, and gives the key's hint if there is either.
 * The result is also printed in the shell, even if the player leaves before its last blow has been shown.
 */
export function useSharing(match: Match, isOver: boolean): KeyHint[] {
  const { terminal, launcher, copy } = useServices();
  const style = useTheme().charset === 'unicode' ? 'emoji' : 'ascii';
  useEffect(() => {
    if (!match.save.daily) return;
    terminal.printOnExit(match, () =>
      match.outcome ? resultToShare(match.save, match.game.review(match.save), style) : [],
    );
  }, [match, terminal, style]);

  const { save } = match;
  const hasResult = isOver && save.daily !== undefined;
  useKeys(({ is }) => {
    if (!is(COPY)) return;
    if (hasResult) {
      void launcher.runner
        .run('review', save)
        .then((review) => copy({ what: 'The result', text: resultToShare(save, review, style).join('\n') }));
    } else {
      const text = commandFor(save);
      if (text) copy({ what: 'The command for this deal', text });
      else launcher.notices.show('No command deals this game. Its saved file can be sent instead.');
    }
  });
  if (hasResult) return [[COPY, 'copy result']];
  return isOver && commandFor(save) ? [[COPY, 'copy command']] : [];
}

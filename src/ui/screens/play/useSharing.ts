import { useEffect, useState } from 'react';
import { commandFor, resultToShare } from '../../../narration/catalogue.js';
import type { Match } from '../../../play/matches/match.js';
import { COPY } from '../../input/actions.js';
import { useKeys } from '../../input/useKeys.js';
import { useServices } from '../../services.js';
import { useTheme } from '../../theme/theme.js';

/**
 * Copies the daily's result, or else the command for this deal, and returns what it did until the next key.
 * The result is also printed in the shell, even if the player leaves before its last blow has been shown.
 */
export function useSharing(match: Match, isOver: boolean): string | undefined {
  const { terminal, lobby } = useServices();
  const style = useTheme().charset === 'unicode' ? 'emoji' : 'ascii';

  useEffect(() => {
    if (!match.save.daily) return;
    terminal.leaveBehind(match, () =>
      match.outcome ? resultToShare(match.save, match.game.review(match.save), style) : [],
    );
  }, [match, terminal, style]);

  const [news, setNews] = useState<string>();
  const copy = (text: string | undefined, what: string): void => {
    if (text) terminal.copy(text);
    setNews(text ? `Sent ${what} to the clipboard.` : 'No command deals this game.');
  };
  useKeys(({ is }) => {
    const { save } = match;
    setNews(undefined);
    if (!is(COPY)) return;
    if (!isOver || !save.daily) return copy(commandFor(save), 'the command for this deal');
    void lobby.runner
      .run('review', save)
      .then((review) => copy(resultToShare(save, review, style).join('\n'), 'the result'));
  });
  return news;
}

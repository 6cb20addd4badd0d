import { useMemo } from 'react';
import { clamp } from '../../engine/util/lists.js';
import { gameTitle, narrators } from '../../narration/games/list.js';
import type { Match } from '../../play/matches/match.js';
import { SPEEDS } from '../../saves/settings.js';
import { GameLog } from '../components/gameLog.js';
import type { GameState } from '../hooks/useGameState.js';
import { useKeys } from '../hooks/useKeys.js';
import { useServices } from '../services.js';
import { dim, strong } from '../text/row.js';
import { useTheme } from '../theme/theme.js';
import type { Table } from './view.js';

/** The table as play and replay both lay it, and the speed keys that both have. Nobody can move at it yet. */
export function useTable(match: Match, game: GameState): Table {
  const { settings, changeSettings } = useServices();
  const { right } = useTheme().glyphs;
  const log = useMemo(() => new GameLog(match.timeline, narrators[match.game.id], right), [match, right]);

  useKeys((key) => {
    if (key !== '+' && key !== '-') return;
    const index = SPEEDS.indexOf(settings.speed) + (key === '+' ? 1 : -1);
    changeSettings({ speed: SPEEDS[clamp(index, 0, SPEEDS.length - 1)] });
  });

  const { save, moment, latest, isAnimating, advice, play } = game;
  return {
    title: gameTitle(save),
    save,
    moment,
    latest,
    isAnimating,
    canMove: false,
    odds: settings.showOdds ? { advice } : undefined,
    feed: { log, landed: moment.landed, moves: save.turns.length, takesHomeAndEnd: true },
    marks: [!match.isSaved && strong('theirs', 'NOT SAVED'), save.practice && dim('practice')],
    footer: {},
    play,
  };
}

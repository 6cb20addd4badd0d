import { useMemo, useState } from 'react';
import { clamp } from '#engine/util/lists.js';
import { fullTitle } from '#narration/catalogue.js';
import { narrators } from '#narration/games/list.js';
import type { Match } from '#play/matches/match.js';
import { SPEEDS } from '#saves/settings.js';
import { GameLog } from '../components/gameLog.js';
import type { GameState } from '../hooks/gameState/useGameState.js';
import { FASTER, SLOWER, SPEED } from '../input/actions.js';
import { stepOf, useKeys } from '../input/useKeys.js';
import { useServices } from '../services.js';
import { dim, strong, tint, type Row } from '../text/row.js';
import { useTheme } from '../theme/theme.js';
import type { GameScreen } from './view.js';

/** What play and a replay each do their own way. */
interface ScreenOptions extends Pick<GameScreen, 'canMove' | 'footer' | 'otherPlayers' | 'aside'> {
  /** Sensei's words, which stand above the log. */
  note?: string;
  /** For a lesson, which is no game to deal again, and so shows no seed. */
  title?: string;
  /** For the header. */
  badges?: Row[];
}

/** Gathers all that a game's components are given, and handles the speed keys that every game has. */
export function useGameScreenValue(
  match: Match,
  game: GameState,
  { note, title, badges = [], ...options }: ScreenOptions,
): GameScreen {
  const { settings, changeSettings } = useServices();
  const { right } = useTheme().glyphs;
  const { timeline } = match;
  const narrator = narrators[match.save.game];
  const log = useMemo(() => new GameLog(timeline, narrator, right), [timeline, narrator, right]);

  // A new speed is shown until the next key.
  const [showsSpeed, setShowsSpeed] = useState(false);
  useKeys((press) => {
    setShowsSpeed(press.is(...SPEED));
    if (!press.is(...SPEED)) return;
    const index = SPEEDS.indexOf(settings.speed) + stepOf(press, [SLOWER], [FASTER]);
    changeSettings({ speed: SPEEDS[clamp(index, 0, SPEEDS.length - 1)] });
  });

  const { save, moment, latest, isAnimating, advice, hintRequest, play, finish } = game;
  return {
    title: title ?? fullTitle(save),
    save,
    mode: {
      ...match.mode,
      showsSeed: match.mode.showsSeed && title === undefined,
      allowsHints: match.mode.allowsHints && !options.otherPlayers?.forbidsHints,
    },
    moment,
    latest,
    isAnimating,
    isReplay: game.isReplay,
    ...options,
    odds: settings.showOdds ? { advice: match.mode.showsWinChance ? advice : undefined } : undefined,
    hint: hintRequest && { request: hintRequest, move: advice?.choices[0].move },
    feed: {
      log,
      landed: moment.landed,
      moves: game.moves,
      ownMoves: game.ownMoves,
      note,
      takesHomeAndEnd: !game.isReplay,
    },
    badges: [
      ...badges,
      showsSpeed && !game.isReplay && tint('accent', `speed ${settings.speed}`),
      !match.isSaved && strong('theirs', 'NOT SAVED'),
      save.practice && !save.puzzle && !save.contest && dim('practice'),
    ],
    play,
    finish,
  };
}

import { useMemo, useState, type ReactNode } from 'react';
import { clamp } from '#engine/util/lists.js';
import { fullTitle } from '#narration/catalogue.js';
import { narrators } from '#narration/games/list.js';
import { hintSentence, ideaSentence } from '#narration/narrator.js';
import { SPEEDS } from '#saves/settings.js';
import { yesOrNo } from '#ui/components/Frame.js';
import { GameLog } from '#ui/components/gameLog.js';
import { Text } from '#ui/components/Text.js';
import { views } from '#ui/games/list.js';
import { COMMON_KEYS } from '#ui/gameScreen/GameFrame.js';
import { THINKING } from '#ui/gameScreen/ShortReview.js';
import { GameScreenContext } from '#ui/gameScreen/useGameScreen.js';
import type { Footer, GameScreen } from '#ui/gameScreen/view.js';
import type { GameState } from '#ui/hooks/gameState/useGameState.js';
import { CONFIRM, ENDS, FASTER, HELP, HINT, PAGES, SLOWER, SPEED } from '#ui/input/actions.js';
import { useConfirmation } from '#ui/input/useConfirmation.js';
import { stepOf, useKeys } from '#ui/input/useKeys.js';
import { useMouse } from '#ui/input/useMouse.js';
import { useServices } from '#ui/services.js';

/** These work as usual during an animation. Every other key finishes it first. */
export const NON_SKIPPING_ACTIONS = [...SPEED, ...PAGES, ...ENDS, HELP];

interface GameBoardProps extends Pick<GameScreen, 'canMove' | 'otherPlayers' | 'aside' | 'remarks'> {
  game: GameState;
  footer?: Footer;
  /** What Sensei says unasked. */
  coaching?: string;
  /** For a lesson, which is no game to deal again, and so shows no seed. */
  title?: string;
}

/** The keys that every game has, and whether the speed has just been changed. */
function useCommonKeys(game: GameState): boolean {
  const { settings, changeSettings } = useServices();
  const { match, isAnimating, isReplay, hintRequest, advice } = game;
  const [showsSpeed, setShowsSpeed] = useState(false);
  const skip = (): void => game.seek(match.timeline.length);
  useConfirmation(game.unconfirmed?.settle);
  useMouse(({ action }) => action === 'click' && isAnimating && !isReplay && skip());
  useKeys((press) => {
    const { is } = press;
    setShowsSpeed(is(...SPEED));
    const faster = SPEEDS.indexOf(settings.speed) + stepOf(press, [SLOWER], [FASTER]);
    if (is(...SPEED)) changeSettings({ speed: SPEEDS[clamp(faster, 0, SPEEDS.length - 1)] });
    if (isReplay) return;
    if (isAnimating && !is(...NON_SKIPPING_ACTIONS)) skip();
    if (is(HINT)) game.askSensei();
    if (is(CONFIRM) && hintRequest && !advice && !isAnimating) game.playHint();
  });
  return showsSpeed && !isReplay;
}

function footerOf(game: GameState, given: Footer = {}): Footer {
  const { unconfirmed, refusal, latest, save } = game;
  if (unconfirmed) {
    const warning = unconfirmed.reason ?? narrators[save.game].warning?.(latest, unconfirmed.move);
    return warning
      ? yesOrNo(warning, 'play it', 'leave it')
      : yesOrNo('That loses on the spot. Are you sure?', 'give up', 'play on');
  }
  if (game.isAnimating)
    return { keys: [['Any key', 'skip'], ...(given.commonKeys ?? COMMON_KEYS)], ...given };
  return { prompt: refusal && <Text tone="theirs">{refusal}</Text>, ...given };
}

function senseisAnswer({ idea, hintRequest, advice, latest, save }: GameState): string | undefined {
  if (idea) return ideaSentence(idea);
  return hintRequest && (advice ? hintSentence('screen', narrators[save.game], latest, advice) : THINKING);
}

/** Draws whichever game `useGameState` has given. Everything inside reads that with `useGameScreen`. */
export function GameBoard({ game, footer, coaching, title, ...options }: GameBoardProps): ReactNode {
  const { settings } = useServices();
  const { match, save, advice, hintRequest, moment, moves, ownMoves, isReplay } = game;
  const { mode, timeline } = match;
  const showsSpeed = useCommonKeys(game);
  const log = useMemo(() => new GameLog(timeline, narrators[save.game]), [timeline, save.game]);
  // A scrolled log stays where it is, whoever else moves, until its reader moves.
  const [scroll, setScroll] = useState<{ top?: number; ownMoves: number }>();

  const screen: GameScreen = {
    ...game,
    ...options,
    title: title ?? fullTitle(save),
    mode: {
      ...mode,
      showsSeed: mode.showsSeed && title === undefined,
      allowsHints: mode.allowsHints && !options.otherPlayers?.forbidsHints,
    },
    odds: settings.showOdds ? { advice: mode.showsWinChance ? advice : undefined } : undefined,
    hint: hintRequest && { request: hintRequest, move: advice?.choices[0].move },
    footer: footerOf(game, footer),
    feed: {
      log,
      landed: moment.landed,
      moves,
      note: senseisAnswer(game) ?? coaching,
      takesHomeAndEnd: !isReplay,
      top: scroll?.ownMoves === ownMoves ? scroll.top : undefined,
      scrollTo: (top) => setScroll({ top, ownMoves }),
    },
    badges: [
      showsSpeed && <Text tone="accent">speed {settings.speed}</Text>,
      !match.isSaved && (
        <Text tone="theirs" bold>
          NOT SAVED
        </Text>
      ),
      save.practice && !save.puzzle && !save.contest && <Text tone="dim">practice</Text>,
    ],
  };
  const { Board } = views[save.game];
  return (
    <GameScreenContext value={screen}>
      <Board />
    </GameScreenContext>
  );
}

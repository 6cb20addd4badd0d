import { useState, type ReactNode } from 'react';
import { clamp } from '#engine/util/lists.js';
import { Match } from '#play/matches/match.js';
import type { SavedGame } from '#saves/format.js';
import { Bar } from '#ui/components/Bar.js';
import { BACK_KEYS } from '#ui/components/Frame.js';
import { Text } from '#ui/components/Text.js';
import { views } from '#ui/games/list.js';
import { useTakeOver } from '#ui/gameScreen/useTakeOver.js';
import { useGameState } from '#ui/hooks/gameState/useGameState.js';
import { useTimer } from '#ui/hooks/useTimer.js';
import {
  CONFIRM,
  ENDS,
  FIRST,
  LAST,
  LEFT,
  RIGHT,
  SKIP,
  SPEED,
  TAKE_OVER,
  type KeyHint,
} from '#ui/input/actions.js';
import { useScreenKeys } from '#ui/input/useScreenKeys.js';
import { useServices } from '#ui/services.js';
import { useTheme } from '#ui/theme/theme.js';
import { GameBoard } from './GameBoard.js';

/** How long a replay rests after each move, so that it can be read. */
const REST_MS = { slow: 1800, normal: 1100, fast: 400, instant: 400 };

export function Replay({ save }: { save: SavedGame }): ReactNode {
  const { settings } = useServices();
  const { glyphs } = useTheme();
  const [match] = useState(() => new Match(save));
  const { moveEnds } = match.timeline;
  const view = views[save.game];

  // The screen may run up to the end of move `target`, and playing is that target moving on.
  const [target, setTarget] = useState(0);
  const [wantsToPlay, setWantsToPlay] = useState(settings.speed !== 'instant');
  const game = useGameState(match, { timingOf: view.timingOf, until: moveEnds[target] });

  const { movesShown, isAnimating } = game;
  const isPlaying = wantsToPlay && movesShown < match.moves;
  useTimer(isPlaying && !isAnimating ? REST_MS[settings.speed] : undefined, () => setTarget(movesShown + 1));

  const pauseAt = (move: number): void => {
    const next = clamp(move, 0, match.moves);
    setWantsToPlay(false);
    setTarget(next);
    game.seek(moveEnds[next]);
  };
  const playOn = (): void => {
    if (movesShown === match.moves) pauseAt(0);
    else setTarget(movesShown + 1);
    setWantsToPlay(true);
  };
  // A finished game has no move after its last, so taking over there means playing the last one again.
  useTakeOver(save, match.outcome ? Math.min(movesShown + 1, match.moves) : movesShown + 1);

  useScreenKeys(save.game, ({ is }) => {
    if (is(CONFIRM, SKIP) && isPlaying) pauseAt(target);
    if (is(CONFIRM, SKIP) && !isPlaying) playOn();
    if (is(RIGHT)) pauseAt(movesShown + 1);
    if (is(LEFT)) pauseAt(target - 1);
    if (is(FIRST)) pauseAt(0);
    if (is(LAST)) pauseAt(match.moves);
  });

  const prompt = (
    <>
      <Text tone="accent" bold>
        Replay{' '}
      </Text>
      {(isPlaying ? 'playing' : 'paused').padEnd(8)}
      <Bar share={target / Math.max(1, match.moves)} width={16} tone="accent" /> move {target} of{' '}
      {match.moves}
      <Text tone="dim">
        {' '}
        {glyphs.dot} {settings.speed}
      </Text>
    </>
  );
  const keys: KeyHint[] = [
    [SKIP, isPlaying ? 'pause' : 'play'],
    [[LEFT, RIGHT], 'step'],
    [TAKE_OVER, 'take over'],
    [ENDS, 'jump'],
    [SPEED, 'speed'],
    ...BACK_KEYS,
  ];
  return <GameBoard game={game} canMove={false} footer={{ prompt, keys }} />;
}

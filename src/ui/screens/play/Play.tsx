import { useEffect, type ReactNode } from 'react';
import { narrators } from '#narration/games/list.js';
import { againQuestion, type Sequel } from '#narration/narrator.js';
import { playAgain, type GameToPlay } from '#play/intent.js';
import { awaitsPerson } from '#play/matches/turns.js';
import { MENU_KEYS } from '#ui/components/Frame.js';
import { Text } from '#ui/components/Text.js';
import { views } from '#ui/games/list.js';
import { LOG_KEY, TAKE_BACK_KEYS } from '#ui/gameScreen/GameFrame.js';
import type { Footer } from '#ui/gameScreen/view.js';
import { useGameState } from '#ui/hooks/gameState/useGameState.js';
import {
  BACK,
  CONFIRM,
  DISCARD,
  NEXT,
  NO,
  REVIEW,
  SKIP,
  UNDO,
  WATCH,
  YES,
  type KeyHint,
} from '#ui/input/actions.js';
import type { Keymap } from '#ui/input/keymap.js';
import { useFreshEnter } from '#ui/input/useFreshEnter.js';
import { useInputCapture } from '#ui/input/useKeys.js';
import { useScreenKeys } from '#ui/input/useScreenKeys.js';
import { useServices } from '#ui/services.js';
import { useLessonPlace } from '../lessonMenu.js';
import { GameBoard, NON_SKIPPING_ACTIONS } from './GameBoard.js';
import { useChallengeKey } from './useChallengeKey.js';
import { useLostCause } from './useLostCause.js';
import { useSharing } from './useSharing.js';

function sequelOf({ match: { save, outcome }, lesson }: GameToPlay): Sequel | undefined {
  return outcome && !lesson && !save.puzzle ? narrators[save.game].sequel?.(save.setup, outcome) : undefined;
}

function overFooter(toPlay: GameToPlay, sharing: KeyHint[], keymap: Keymap): Footer {
  const { save, outcome } = toPlay.match;
  const sequel = sequelOf(toPlay);
  const hasNext = (save.puzzle || toPlay.lesson) && outcome === 'won';
  return {
    prompt: <Text bold>{keymap.asking(againQuestion(toPlay))}</Text>,
    keys: [
      [YES, hasNext ? 'next' : 'again'],
      ...(toPlay.match.mode.mayTakeBack && !hasNext ? TAKE_BACK_KEYS : []),
      ...(sequel ? [[NEXT, sequel.title] as KeyHint] : []),
      [REVIEW, 'review'],
      [WATCH, 'replay'],
      ...sharing,
      LOG_KEY,
      ...MENU_KEYS,
    ],
  };
}

export function Play(toPlay: GameToPlay): ReactNode {
  const { match, coach, lesson } = toPlay;
  const { navigation, launcher, keymap, terminal } = useServices();
  const game = useGameState(match, { timingOf: views[match.save.game].timingOf });
  const { save, isOver } = game;
  useLessonPlace(match.outcome === 'won' ? lesson : undefined);
  const sharing = [...useChallengeKey(match, isOver && !lesson), ...useSharing(match, isOver)];
  // Where the game goes on after a lost battle, it offers another go in its own way.
  const lostCause = useLostCause(match, game, (wish) => {
    if (wish === 'review') navigation.push({ to: 'review', save: match.save });
    else if (match.outcome) navigation.go(playAgain(toPlay, 'screen'));
  });
  useEffect(() => launcher.leaveGame, [launcher]);
  // A key typed during a rival's turn hurries that on, and is then heard.
  useInputCapture((input, press) => {
    const isForOwnMove =
      press && !press.is(...NON_SKIPPING_ACTIONS, BACK) && !(game.isAnimating && press.is(CONFIRM, SKIP));
    if (!isForOwnMove || awaitsPerson(match) || match.outcome) return false;
    game.hurryRivals(() => match.outcome || terminal.inputs.send(input));
    return true;
  });

  useFreshEnter(isOver, () => navigation.go(playAgain(toPlay, 'screen')));

  const sequel = sequelOf(toPlay);
  useScreenKeys(save.game, ({ is }) => {
    if (is(UNDO, DISCARD)) game.takeBack(is(UNDO) ? match.moves - 1 : 0);
    if (!match.outcome) return;
    if (is(YES)) navigation.go(playAgain(toPlay, 'screen'));
    if (is(NEXT) && sequel) navigation.go({ to: 'new', ...sequel });
    if (is(NO)) navigation.back();
    if (is(REVIEW)) navigation.push({ to: 'review', save });
    if (is(WATCH)) navigation.push({ to: 'replay', save });
  });

  return (
    <GameBoard
      game={game}
      canMove={awaitsPerson(match)}
      title={lesson ? `Lesson ${lesson}` : undefined}
      coaching={coach?.(game.movesShown, 'screen')}
      footer={isOver ? overFooter(toPlay, sharing, keymap) : lostCause}
    />
  );
}

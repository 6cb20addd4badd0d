import { useEffect, type ReactNode } from 'react';
import { narrators } from '../../../narration/games/list.js';
import { againPrompt, hintSentence, ideaSentence } from '../../../narration/narrator.js';
import { playAgain, type Sitting } from '../../../play/matches/intent.js';
import { MENU_KEYS } from '../../components/Frame.js';
import { views } from '../../games/list.js';
import { useGameState } from '../../hooks/useGameState.js';
import {
  ACT,
  COPY,
  DISCARD,
  ENDS,
  HINT,
  NO,
  PAGES,
  REVIEW,
  SPEED,
  UNDO,
  WATCH,
  YES,
} from '../../input/actions.js';
import { useConfirmation, useMouse, useScreenKeys } from '../../input/useKeys.js';
import { useServices } from '../../services.js';
import { COMMON_KEYS, LOG_KEY, TAKE_BACK_KEYS } from '../../table/GameFrame.js';
import { THINKING } from '../../table/ShortReview.js';
import { useTable } from '../../table/useTable.js';
import type { Table } from '../../table/view.js';
import { strong, tint } from '../../text/row.js';
import { useSharing } from './useSharing.js';

/** These work as usual during an animation. Every other key finishes it first. */
const PATIENT_ACTIONS = [...SPEED, ...PAGES, ...ENDS];

const FORFEIT: Table['footer'] = {
  prompt: strong('theirs', 'That loses on the spot. Are you sure?'),
  keys: [
    [YES, 'give up'],
    [NO, 'play on'],
  ],
};

function overFooter(sitting: Sitting): Table['footer'] {
  const { save, outcome } = sitting.match;
  const hasSequel = (save.puzzle || sitting.lesson) && outcome === 'won';
  return {
    prompt: strong('text', againPrompt(sitting)),
    keys: [
      [YES, hasSequel ? 'next' : 'again'],
      ...(save.puzzle && !hasSequel ? TAKE_BACK_KEYS : []),
      [REVIEW, 'review'],
      [WATCH, 'watch'],
      [COPY, save.daily ? 'copy result' : 'copy deal'],
      LOG_KEY,
      ...MENU_KEYS,
    ],
  };
}

export function Play(sitting: Sitting): ReactNode {
  const { match, coach, lesson } = sitting;
  const { navigation, keymap, lobby } = useServices();
  const id = match.save.game;
  const view = views[id];
  const game = useGameState(match, {
    beatOf: view.beatOf,
    from: match.moves === 0 ? 0 : match.timeline.length,
  });

  const { save, isAnimating, advice, hintRequest, refusal } = game;
  const isOver = match.outcome !== undefined && !isAnimating;
  const copied = useSharing(match, isOver);
  useConfirmation(game.settleForfeit);
  useEffect(() => lobby.saveUnsaved, [lobby]);

  const skip = (): void => game.seek(match.timeline.length);
  useScreenKeys(id, ({ is }) => {
    if (isAnimating && !is(...PATIENT_ACTIONS)) skip();
    if (is(HINT)) game.askSensei();
    if (is(UNDO, DISCARD)) game.takeBack(is(UNDO) ? match.moves - 1 : 0);
    if (is(ACT) && hintRequest && !advice && !isAnimating) game.playHint();
    if (!match.outcome) return;
    if (is(YES)) navigation.go(playAgain(sitting));
    if (is(NO)) navigation.back();
    if (is(REVIEW)) navigation.push({ to: 'review', save });
    if (is(WATCH)) navigation.push({ to: 'replay', save });
  });
  useMouse(({ action }) => action === 'click' && isAnimating && skip());

  const animating: Table['footer'] = { keys: [[keymap.lastKeyOf(ACT), 'skip'], ...COMMON_KEYS] };
  const waiting = refusal ? { prompt: tint('theirs', refusal) } : {};
  const footer = isAnimating ? animating : isOver ? overFooter(sitting) : waiting;
  const asked =
    hintRequest && (advice ? hintSentence('screen', narrators[id], game.latest, advice) : THINKING);
  const table = useTable(match, game, {
    canMove: match.personToMove !== undefined,
    title: lesson ? `Lesson ${lesson}` : undefined,
    note: game.showsIdea ? ideaSentence(save) : (asked ?? coach?.(game.movesShown, 'screen')),
    footer: game.settleForfeit ? FORFEIT : { ...footer, ...(copied && { prompt: tint('accent', copied) }) },
  });
  return <view.Board table={table} />;
}

import { useEffect, type ReactNode } from 'react';
import { againPrompt } from '../../../narration/narrator.js';
import { playAgain, type Sitting } from '../../../play/matches/intent.js';
import { awaitsPerson } from '../../../play/matches/turns.js';
import { MENU_KEYS } from '../../components/Frame.js';
import { views } from '../../games/list.js';
import { COPY, DISCARD, NO, REVIEW, UNDO, WATCH, YES } from '../../input/actions.js';
import { useScreenKeys } from '../../input/useKeys.js';
import { useServices } from '../../services.js';
import { COMMON_KEYS, LOG_KEY, TAKE_BACK_KEYS } from '../../table/GameFrame.js';
import { useTable } from '../../table/useTable.js';
import type { Table } from '../../table/view.js';
import { strong, tint } from '../../text/row.js';
import { usePlay } from './usePlay.js';
import { useSharing } from './useSharing.js';

function overFooter(sitting: Sitting): Table['footer'] {
  const { save, outcome } = sitting.match;
  const hasSequel = (save.puzzle || sitting.lesson) && outcome === 'won';
  return {
    prompt: strong('text', againPrompt(sitting)),
    keys: [
      [YES, hasSequel ? 'next' : 'again'],
      ...(sitting.match.mode.mayTakeBack && !hasSequel ? TAKE_BACK_KEYS : []),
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
  const { navigation, lobby } = useServices();
  const { game, isOver, note, footer } = usePlay(match, COMMON_KEYS);
  const { save } = game;
  const copied = useSharing(match, isOver);
  useEffect(() => lobby.saveUnsaved, [lobby]);

  useScreenKeys(save.game, ({ is }) => {
    if (is(UNDO, DISCARD)) game.takeBack(is(UNDO) ? match.moves - 1 : 0);
    if (!match.outcome) return;
    if (is(YES)) navigation.go(playAgain(sitting));
    if (is(NO)) navigation.back();
    if (is(REVIEW)) navigation.push({ to: 'review', save });
    if (is(WATCH)) navigation.push({ to: 'replay', save });
  });

  const table = useTable(match, game, {
    canMove: awaitsPerson(match),
    title: lesson ? `Lesson ${lesson}` : undefined,
    note: note ?? coach?.(game.movesShown, 'screen'),
    footer: {
      ...(isOver ? overFooter(sitting) : footer),
      ...(copied && { prompt: tint('accent', copied) }),
    },
  });
  const { Board } = views[save.game];
  return <Board table={table} />;
}

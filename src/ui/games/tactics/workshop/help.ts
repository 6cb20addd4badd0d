import { gateScene } from '#ui/art/scenes.js';
import type { HelpPage } from '#ui/gameScreen/helpPage.js';
import { ARROWS, CONFIRM, SAVE, TRY, UNDO } from '#ui/input/actions.js';

export const WORKSHOP_PAGE: HelpPage = {
  topic: 'workshop',
  tab: 'Make',
  title: 'The workshop',
  scene: gateScene,
  paragraphs: [
    'Choose a section or a ninja, and change it in the form. A click chooses, and the arrows in the form or the wheel change a value. The last opponent in a section is its captain.',
    'Sensei gives the exact chance for best play, and for greedy play, which always takes the likeliest claim. The wider the gap, the more your castle rewards thought.',
    'A castle file keeps everything, and appears in the menu of Tactics. A plain map keeps only the numbers of opponents, and appears in the lists of maps.',
  ],
  keys: [
    [ARROWS, 'choose, or change'],
    [CONFIRM, 'to the form, and back'],
    ['0-9', 'type a number'],
    [UNDO, 'undo'],
    [TRY, 'play it, and come back'],
    [SAVE, 'save'],
  ],
};

import type { QuestTypes } from '#engine/games/quest/quest.js';
import { gateScene } from '#ui/art/scenes.js';
import type { GameView } from '#ui/gameScreen/view.js';
import { blowScene, sectionScene } from '../battle/helpScenes.js';
import { MapPicker } from '../battle/MapPicker.js';
import { FINISH } from '../battle/useCastleCursor.js';
import { battleView, MAP_KEYS, withEnding } from '../battle/view.js';
import { QuestBoard } from './QuestBoard.js';

export const questView: GameView<QuestTypes> = {
  id: 'quest',
  ...battleView,
  Setup: ({ given, optionsEntry, start }) => (
    <MapPicker game="quest" optionsEntry={optionsEntry} onPick={(map) => start({ ...given, map })} />
  ),
  Board: withEnding(QuestBoard),
  actions: [FINISH],
  scene: gateScene,
  help: {
    tab: 'Quest',
    steps: [
      [
        sectionScene({ land: 'Contested Valley', guards: 2, ninja: { look: 0, pose: 'stand' } }),
        'Send each ninja to a section',
      ],
      [blowScene('guard'), 'She duels whoever is there'],
      [sectionScene({ land: 'Contested Valley', isOurs: true, banner: 1 }), 'Claim all nine to win'],
    ],
    keys: MAP_KEYS,
  },
};

import type { QuestTypes } from '#engine/games/quest/quest.js';
import { gateScene } from '#ui/art/scenes.js';
import type { GameView } from '#ui/gameScreen/view.js';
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
  help: { tab: 'Quest', scene: gateScene, keys: MAP_KEYS },
};

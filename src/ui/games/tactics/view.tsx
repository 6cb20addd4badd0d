import { MAX_DAYS } from '../../../engine/games/battle/model.js';
import { strongholdProblem } from '../../../engine/games/tactics/stronghold.js';
import type { TacticsTypes } from '../../../engine/games/tactics/tactics.js';
import { gateScene } from '../../art/scenes.js';
import { NEXT } from '../../input/actions.js';
import type { GameView } from '../../table/view.js';
import { MapPicker } from '../battle/MapPicker.js';
import { END_DAY } from '../battle/useBattleCursor.js';
import { battleView, MAP_KEYS } from '../battle/view.js';

export const tacticsView: GameView<TacticsTypes> = {
  ...battleView,
  Setup: ({ optionsEntry, start }) => (
    <MapPicker
      optionsEntry={optionsEntry}
      game="tactics"
      problemWith={(map) => strongholdProblem({ map, days: MAX_DAYS })}
      onPick={(map) => start({ map, days: MAX_DAYS })}
    />
  ),
  help: {
    tab: 'Tactics',
    scene: gateScene,
    keys: [...MAP_KEYS, [NEXT, 'choose a ninja'], [END_DAY, 'end the day']],
  },
};

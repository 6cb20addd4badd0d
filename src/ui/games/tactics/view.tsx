import { useState, type ReactNode } from 'react';
import type { Belt } from '../../../engine/belts.js';
import { EFFECTS } from '../../../engine/games/battle/effects/list.js';
import { MAX_DAYS } from '../../../engine/games/battle/model.js';
import { TACTICS_EFFECTS } from '../../../engine/games/tactics/beltDeal.js';
import { strongholdProblem } from '../../../engine/games/tactics/stronghold.js';
import type { TacticsTypes } from '../../../engine/games/tactics/tactics.js';
import { capitalized } from '../../../narration/words.js';
import { gateScene } from '../../art/scenes.js';
import { NEXT, type KeyHint } from '../../input/actions.js';
import type { HelpPage } from '../../screens/help/pages.js';
import { BeltPicker } from '../../table/BeltPicker.js';
import type { GameView, SetupProps } from '../../table/view.js';
import { MapPicker } from '../battle/MapPicker.js';
import { END_DAY, FINISH } from '../battle/useBattleCursor.js';
import { PENCIL, UNDO } from '../battle/usePencil.js';
import { battleView, MAP_KEYS } from '../battle/view.js';

/** Above white belt the map is dealt, so only white asks for one. */
function Setup({ given, optionsEntry, start }: SetupProps<TacticsTypes>): ReactNode {
  const [isWhite, setIsWhite] = useState(given.belt === 'white');
  if (!isWhite) {
    const pick = (belt: Belt): void => (belt === 'white' ? setIsWhite(true) : start({ belt }));
    return <BeltPicker game="tactics" lowest="white" optionsEntry={optionsEntry} onPick={pick} />;
  }
  return (
    <MapPicker
      game="tactics"
      optionsEntry={optionsEntry}
      problemWith={(map) => strongholdProblem({ map, days: MAX_DAYS })}
      onPick={(map) => start({ map })}
    />
  );
}

const EFFECTS_PAGE: HelpPage = {
  tab: 'Belts',
  title: 'Flanking, roles and arts',
  scene: gateScene,
  paragraphs: [
    "From green belt up. Neighbours share an edge. A captain's role works until his section is claimed, and several add up. A ninja has up to two arts.",
  ],
  glossary: TACTICS_EFFECTS.map((effect) => [capitalized(effect), EFFECTS[effect].help]),
  keys: [],
};

export const tacticsView: GameView<TacticsTypes> = {
  ...battleView,
  isSetUp: ({ belt = 'white', map }) => belt !== 'white' || map !== undefined,
  Setup,
  help: {
    tab: 'Tactics',
    scene: gateScene,
    keys: [
      ...MAP_KEYS,
      [NEXT, 'choose a ninja'],
      ...[END_DAY, PENCIL, UNDO, FINISH].map((action): KeyHint => [action, action.does]),
    ],
  },
  morePages: [EFFECTS_PAGE],
};

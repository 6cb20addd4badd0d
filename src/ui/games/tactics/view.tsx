import { useState, type ReactNode } from 'react';
import { BELTS, type Belt } from '#engine/belts.js';
import { EFFECTS } from '#engine/games/battle/effects/list.js';
import { WHOLE_GAME } from '#engine/games/battle/lens.js';
import { MAX_DAYS, type Blueprint } from '#engine/games/battle/model.js';
import { TACTICS_EFFECTS } from '#engine/games/tactics/beltDeal.js';
import { loadCastle } from '#engine/games/tactics/content/castles.js';
import type { TacticsOptions } from '#engine/games/tactics/deal.js';
import { strongholdProblem } from '#engine/games/tactics/stronghold.js';
import type { TacticsTypes } from '#engine/games/tactics/tactics.js';
import { cycled } from '#engine/util/lists.js';
import { capitalized, counted } from '#narration/words.js';
import { contestMetadata, OWN_NAME, USUAL_CASTLES, USUAL_RIVALS } from '#play/contests.js';
import { shorten } from '#terminal/width.js';
import { captainScene, gateScene } from '#ui/art/scenes.js';
import type { MenuEntry } from '#ui/components/Menu.js';
import { BeltPicker } from '#ui/gameScreen/BeltPicker.js';
import type { HelpPage } from '#ui/gameScreen/helpPage.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import type { GameView, SetupProps } from '#ui/gameScreen/view.js';
import { CHALLENGE } from '#ui/input/actions.js';
import { useServices } from '#ui/services.js';
import { CastleBoard } from '../battle/CastleBoard.js';
import { blowScene, sectionScene } from '../battle/helpScenes.js';
import { MapPicker } from '../battle/MapPicker.js';
import { FilePage, useOwnFiles } from '../battle/ownFiles.js';
import { battleView, CAPTAIN_ACTIONS, CAPTAIN_KEYS, MAP_KEYS, withEnding } from '../battle/view.js';
import { WORKSHOP_PAGE } from './workshop/help.js';

/** Above white belt the map is dealt, so only white asks for one. */
function Setup({ given, optionsEntry, start }: SetupProps<TacticsTypes>): ReactNode {
  const { launcher } = useServices();
  const [page, setPage] = useState<'belts' | 'maps' | 'file'>(given.belt === 'white' ? 'maps' : 'belts');
  const castles = useOwnFiles(loadCastle, BELTS.length + 2);
  /** How many castles a contest would have. */
  const [castleCount, setCastleCount] = useState<number>();
  const begin = (options: TacticsOptions, kept?: TacticsOptions): void =>
    start(
      options,
      kept,
      castleCount
        ? contestMetadata({ name: OWN_NAME, bots: USUAL_RIVALS, castles: options.isCastle ? 1 : castleCount })
        : undefined,
    );
  const play = (castle: Blueprint): void => {
    const options = { ...castle, isCastle: true };
    begin(options, options);
  };

  if (page === 'file') {
    return (
      <FilePage
        title="Tactics"
        label="Castle file"
        prompt="Which castle will you take?"
        onSubmit={(path) => play(loadCastle(path, launcher.storage.noteFile))}
        onBack={() => setPage('belts')}
      />
    );
  }
  if (page === 'belts') {
    const more: MenuEntry[] = [
      ...castles.map((castle) => ({
        label: shorten(castle.map.name, 14, '...'),
        about: castle.about ?? 'A castle of your own',
        choose: () => play(castle),
      })),
      { label: 'Your own...', about: 'Open a battle from a file', choose: () => setPage('file') },
      {
        label: 'Contest',
        about: castleCount
          ? `On: ${counted(castleCount, 'castle')} against three rivals`
          : 'Off: no computer rivals',
        choose: () => setCastleCount(cycled([undefined, USUAL_CASTLES, 1, 5], castleCount, 1)),
      },
    ];
    const pick = (belt: Belt): void => (belt === 'white' ? setPage('maps') : begin({ belt }));
    return (
      <BeltPicker game="tactics" scene={captainScene} more={more} optionsEntry={optionsEntry} onPick={pick} />
    );
  }
  return (
    <MapPicker
      game="tactics"
      optionsEntry={optionsEntry}
      problemWith={(map) => strongholdProblem({ map, days: MAX_DAYS })}
      onPick={(map) => begin({ map })}
      onBack={() => setPage('belts')}
    />
  );
}

function TacticsBoard(): ReactNode {
  return <CastleBoard lens={WHOLE_GAME} battle={useGameScreen<TacticsTypes>().moment.state} />;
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
  id: 'tactics',
  ...battleView,
  isSetUp: ({ belt = 'white', map }) => belt !== 'white' || map !== undefined,
  Setup,
  Board: withEnding(TacticsBoard),
  actions: CAPTAIN_ACTIONS,
  scene: captainScene,
  help: {
    tab: 'Tactics',
    steps: [
      [sectionScene({ leader: 'captain', guards: 2 }), "Each captain's scores are known"],
      [blowScene('captain'), 'Send the ninja who suits him'],
      [sectionScene({ isOurs: true, banner: 1 }), 'Claim all nine before the moves run out'],
    ],
    keys: [...MAP_KEYS, ...CAPTAIN_KEYS, CHALLENGE],
  },
  morePages: [EFFECTS_PAGE, WORKSHOP_PAGE],
};

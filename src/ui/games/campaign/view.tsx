import { Box } from 'ink';
import { useState, type ReactNode } from 'react';
import { EFFECT_NAMES, EFFECTS } from '../../../engine/games/battle/effects/list.js';
import { CASTLE_BATTLE } from '../../../engine/games/campaign/lens.js';
import { battleInPlay, gateOf, isDilemma } from '../../../engine/games/campaign/road.js';
import type { CampaignTypes } from '../../../engine/games/campaign/types.js';
import { TACTICS_EFFECTS } from '../../../engine/games/tactics/beltDeal.js';
import { capitalized } from '../../../narration/words.js';
import { gateScene, trailScene } from '../../art/scenes.js';
import { TUMBLE_FRAMES } from '../../components/Die.js';
import { Frame } from '../../components/Frame.js';
import type { MenuEntry } from '../../components/Menu.js';
import { FRAMES_PER_HOP } from '../../hooks/playhead.js';
import { ACT, DETAILS, HINT, MOVES } from '../../input/actions.js';
import { useGuard, useKeys } from '../../input/useKeys.js';
import { BeltPicker } from '../../table/BeltPicker.js';
import { FORTUNE_FILES, type GameView, type SetupProps, type Table } from '../../table/view.js';
import { BattleBoard } from '../battle/BattleBoard.js';
import { battleBeat } from '../battle/view.js';
import { ChoiceBoard } from './ChoiceBoard.js';
import { BattleVerdict, Gate } from './interludes.js';
import { ROAD_MAP } from './pages.js';
import { RoadBoard } from './RoadBoard.js';
import { RoadMap } from './RoadMap.js';
import { RunReview } from './RunReview.js';
import { RunSummary } from './RunSummary.js';
import { TeamPage } from './TeamPage.js';

function Position({ table }: { table: Table<CampaignTypes> }): ReactNode {
  const { step } = table.moment.state;
  if (step.phase === 'over') return <RunSummary table={table} result={step.result} />;
  if (step.phase === 'gate') return <Gate table={table} />;
  if (isDilemma(step) || (step.phase === 'tile' && step.from))
    return <ChoiceBoard table={table} step={step} />;
  if (step.phase !== 'battle') return <RoadBoard table={table} />;
  const { result } = step.battle;
  return result ? (
    <BattleVerdict table={table} result={result} />
  ) : (
    <BattleBoard table={table} lens={CASTLE_BATTLE} battle={step.battle} />
  );
}

/** The position, or over it the map or the team's page. Any key or click closes those, and does nothing more. */
function Board({ table }: { table: Table<CampaignTypes> }): ReactNode {
  const run = table.moment.state;
  const [page, setPage] = useState<'map' | 'team'>();
  useKeys(({ is }) =>
    setPage(
      is(ROAD_MAP) ? 'map' : is(DETAILS) && !battleInPlay(run) && run.team.length > 0 ? 'team' : undefined,
    ),
  );
  useGuard((input) => {
    if (!('paste' in input)) setPage(undefined);
    return true;
  }, page !== undefined);
  return (
    <>
      <Box display={page ? 'none' : 'flex'}>
        <Position table={table} />
      </Box>
      {page && (
        <Frame
          title={table.title}
          subtitle={`space ${run.space} of ${gateOf(run, run.forks.length - 1)}`}
          prompt=""
          keys={[['Any key', `closes the ${page}`]]}
        >
          {page === 'map' ? <RoadMap run={run} /> : <TeamPage run={run} />}
        </Frame>
      )}
    </>
  );
}

function Setup({ optionsEntry, start }: SetupProps<CampaignTypes>): ReactNode {
  const [hard, setHard] = useState(false);
  const retry: MenuEntry = {
    label: 'Hard',
    about: hard ? 'On: the first lost battle ends the run' : 'Off: one lost battle may be fought again',
    choose: () => setHard(!hard),
  };
  return (
    <BeltPicker
      game="campaign"
      lowest="green"
      more={[retry]}
      optionsEntry={optionsEntry}
      onPick={(belt) => start({ belt, hard })}
    />
  );
}

const ROAD_EFFECTS = EFFECT_NAMES.filter((effect) => !TACTICS_EFFECTS.includes(effect));

export const campaignView: GameView<CampaignTypes> = {
  id: 'campaign',
  isSetUp: (given) => given.hard !== undefined,
  Setup,
  files: FORTUNE_FILES,
  beatOf(event, before) {
    switch (event.type) {
      case 'diceRolled':
        return { lead: TUMBLE_FRAMES };
      case 'advanced':
        return { lead: Math.max(event.space - before.space, event.rider - before.rider) * FRAMES_PER_HOP };
      case 'chosen':
        // What comes of a choice on the road needs a moment to be read.
        return before.step.phase === 'crossroads' && !event.gift ? { hold: 40 } : {};
      case 'alarmRaised':
        return { hold: 18 };
      case 'tileTaken':
        return { hold: 7 };
      case 'tilePassed':
        return { lead: 30 };
      case 'battle':
        return battleBeat(event.event);
      default:
        return {};
    }
  },
  Board,
  Review: RunReview,
  actions: [ROAD_MAP],
  morePages: [
    {
      tab: 'Finds',
      title: "The road's own roles, arts, schools and relics",
      scene: trailScene,
      paragraphs: [],
      glossary: ROAD_EFFECTS.map((effect) => [capitalized(effect), EFFECTS[effect].help]),
      keys: [],
    },
  ],
  help: {
    tab: 'Road',
    scene: gateScene,
    keys: [
      [MOVES, 'choose a die or a ninja'],
      [ACT, 'take it'],
      [HINT, HINT.does],
      [ROAD_MAP, ROAD_MAP.does],
      [DETAILS, DETAILS.does],
    ],
  },
};

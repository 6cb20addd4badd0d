import type { ReactNode } from 'react';
import type { CampaignTypes } from '../../../engine/games/campaign/model.js';
import { CASTLE_BATTLE } from '../../../engine/games/campaign/road.js';
import { castleTitle } from '../../../narration/games/campaign/summary.js';
import { gateScene } from '../../art/scenes.js';
import { TUMBLE_FRAMES } from '../../components/Die.js';
import { FRAMES_PER_HOP } from '../../hooks/playhead.js';
import { ACT, HINT, MOVES } from '../../input/actions.js';
import { FORTUNE_FILES, type GameView, type Table } from '../../table/view.js';
import { BattleBoard } from '../battle/BattleBoard.js';
import { MovesReview } from '../battle/MovesReview.js';
import { battleBeat } from '../battle/view.js';
import { CampaignSetup } from './CampaignSetup.js';
import { BattleVerdict, Gate } from './interludes.js';
import { RoadBoard } from './RoadBoard.js';
import { ROAD_MAP } from './RoadMap.js';
import { RunSummary } from './RunSummary.js';

function Board({ table }: { table: Table<CampaignTypes> }): ReactNode {
  const { step } = table.moment.state;
  if (step.phase === 'over') return <RunSummary table={table} result={step.result} />;
  if (step.phase === 'gate') return <Gate table={table} />;
  if (step.phase !== 'battle') return <RoadBoard table={table} />;
  const { result } = step.battle;
  return result ? (
    <BattleVerdict table={table} result={result} />
  ) : (
    <BattleBoard table={table} lens={CASTLE_BATTLE} battle={step.battle} />
  );
}

export const campaignView: GameView<CampaignTypes> = {
  isSetUp: (given) => given.hard !== undefined,
  Setup: CampaignSetup,
  files: FORTUNE_FILES,
  beatOf(event, before) {
    switch (event.type) {
      case 'diceRolled':
        return { lead: TUMBLE_FRAMES };
      case 'advanced':
        return { lead: Math.max(event.space - before.space, event.rider - before.rider) * FRAMES_PER_HOP };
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
  Review: ({ save, review }) => (
    <MovesReview
      save={save}
      review={review}
      lens={CASTLE_BATTLE}
      battles={review.battles}
      titleOf={castleTitle}
    />
  ),
  actions: [ROAD_MAP],
  help: {
    tab: 'Road',
    scene: gateScene,
    keys: [
      [MOVES, 'choose a die or a ninja'],
      [ACT, 'take it'],
      [HINT, HINT.does],
      [ROAD_MAP, ROAD_MAP.does],
    ],
  },
};

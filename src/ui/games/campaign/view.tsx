import type { ReactNode } from 'react';
import type { Battle, BattleTypes } from '../../../engine/games/battle/model.js';
import type { CampaignTypes, Run } from '../../../engine/games/campaign/model.js';
import { battleInPlay } from '../../../engine/games/campaign/road.js';
import { battleAdviceOf } from '../../../engine/games/campaign/sensei/advice.js';
import { campaignRequest } from '../../../play/matches/intent.js';
import { TUMBLE_FRAMES } from '../../components/Die.js';
import { FRAMES_PER_HOP } from '../../hooks/playhead.js';
import type { GameView, Table } from '../../table/view.js';
import { BattleBoard } from '../battle/BattleBoard.js';
import { battleBeat } from '../battle/views.js';
import { BattleVerdict, Gate } from './interludes.js';
import { RoadBoard } from './RoadBoard.js';
import { RunSummary } from './RunSummary.js';

function battleOf({ step }: Run): Battle | undefined {
  return step.phase === 'battle' ? step.battle : undefined;
}

/** The run's table as the battle view expects it, so that a castle is drawn and played by the same code. */
function battleTable(table: Table<CampaignTypes>, battle: Battle): Table<BattleTypes> {
  const { moment, odds, hint } = table;

  const before = moment.motion && battleOf(moment.motion.before);
  const motion =
    before && moment.motion?.event.type === 'battle'
      ? { ...moment.motion, before, event: moment.motion.event.event }
      : undefined;
  return {
    ...table,
    moment: { state: battle, motion },
    latest: battleOf(table.latest) ?? battle,
    canMove: table.canMove && battleInPlay(table.latest) !== undefined,
    odds: odds && { advice: odds.advice && battleAdviceOf(odds.advice) },
    hint: hint && { ...hint, move: hint.move?.type === 'fight' ? hint.move.move : undefined },
    play: (move) => table.play({ type: 'fight', move }),
  };
}

function Board({ table }: { table: Table<CampaignTypes> }): ReactNode {
  const { step } = table.moment.state;
  if (step.phase === 'over') return <RunSummary table={table} result={step.result} />;
  if (step.phase === 'gate') return <Gate table={table} />;
  if (step.phase !== 'battle') return <RoadBoard table={table} />;
  const { result } = step.battle;
  return result ? (
    <BattleVerdict table={table} result={result} />
  ) : (
    <BattleBoard table={battleTable(table, step.battle)} hasHighStakes />
  );
}

export const campaignView: GameView<CampaignTypes> = {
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
  again: (setup, seed) => ({
    to: 'start',
    request: { ...campaignRequest(setup.retries === 0, setup), seed },
  }),
};

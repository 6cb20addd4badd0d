import type { Audit } from '../../game.js';
import type { Battle } from '../battle/model.js';
import { tactics } from '../tactics/tactics.js';
import { isPassedOver } from './boons.js';
import type { CampaignEvent, Run } from './model.js';
import { canReroll, castleAhead, isDilemma, isLastLeg, optionCount } from './road.js';
import type { CampaignTypes } from './types.js';

function fitsBattle(run: Run, battle: Battle, attempt: number, event: CampaignEvent): boolean {
  switch (event.type) {
    case 'battle':
      return (
        !battle.result &&
        event.castle === run.leg &&
        event.attempt === attempt &&
        tactics.audit.canFollow(battle, event.event)
      );
    case 'battleStarted':
      return (
        battle.result === 'lost' &&
        run.retries > 0 &&
        event.castle === run.leg &&
        event.attempt === attempt + 1
      );
    case 'legStarted':
      return battle.result === 'won' && !isLastLeg(run);
    case 'runEnded':
      return event.result === battle.result && (event.result === 'lost' || isLastLeg(run));
    default:
      return false;
  }
}

function canFollow(run: Run, event: CampaignEvent): boolean {
  const { step } = run;
  if (isDilemma(step)) return event.type === 'chosen' && event.option < optionCount(step);
  switch (step.phase) {
    case 'rolling':
      return event.type === 'diceRolled';
    case 'dice': {
      if (event.type === 'rerolled') return canReroll(run);
      if (event.type !== 'advanced' || !step.dice.includes(event.face)) return false;
      const gate = castleAhead(run).space;
      return (
        event.space > run.space && event.rider >= run.rider && Math.max(event.space, event.rider) <= gate
      );
    }
    case 'walking': {
      const gate = castleAhead(run).space;
      if (run.space === gate) return event.type === 'gateReached';
      return event.type === (run.rider === gate && !step.hasWarned ? 'alarmRaised' : 'tileReached');
    }
    case 'tile':
      if (isPassedOver(run, step.boon)) return event.type === 'tilePassed';
      return event.type === 'tileTaken' && event.ninja.id <= run.team.length;
    case 'gate':
      return event.type === 'battleStarted' && event.castle === run.leg && event.attempt === 1;
    case 'battle':
      return fitsBattle(run, step.battle, step.attempt, event);
    case 'over':
      return false;
  }
}

export const campaignAudit: Audit<CampaignTypes> = {
  canFollow,

  begins(move, event) {
    switch (move.type) {
      case 'choose':
        return event.type === 'chosen' && event.option === move.option;
      case 'reroll':
        return event.type === 'rerolled';
      case 'takeDie':
        return event.type === 'advanced' && event.face === move.face;
      case 'giveTile':
        return event.type === 'tileTaken' && event.ninja.id === move.ninja;
      case 'fight':
        return event.type === 'battle' && tactics.audit.begins(move.move, event.event);
      case 'attack':
      case 'retry':
        return event.type === 'battleStarted';
      case 'march':
        return event.type === 'legStarted';
      case 'retire':
        return event.type === 'runEnded';
    }
  },

  isAtRest(run) {
    const { step } = run;
    if (step.phase === 'tile') return !isPassedOver(run, step.boon);
    if (step.phase !== 'battle') return step.phase !== 'rolling' && step.phase !== 'walking';
    if (step.battle.result === 'won') return !isLastLeg(run);
    return step.battle.result === 'lost' ? run.retries > 0 : tactics.audit.isAtRest(step.battle);
  },
};

import type { Audit } from '../../game.js';
import { sum } from '../../util/lists.js';
import { battleAudit } from '../battle/audit.js';
import type { Battle, Captain, Stakes } from '../battle/model.js';
import { lanternsLost } from '../battle/queries.js';
import { MAX_TACTICS_OPPONENTS } from '../tactics/stronghold.js';
import type { CampaignEvent, Gift, RunChanges } from './events.js';
import type { Run } from './model.js';
import { castleAhead, gateOf, isDilemma, isLastLeg, legStart, optionCount, tileAt } from './road.js';
import type { CampaignTypes } from './types.js';

function fitsChanges(
  run: Run,
  { team = run.team, captains, opponents, lanterns, rider = run.rider }: RunChanges,
): boolean {
  const castle = run.castles.at(run.leg);
  const roles = (those?: Captain[]): string => JSON.stringify(those?.map(({ role }) => role));
  const areTheSameMen = !captains || roles(captains) === roles(castle?.captains);
  const posts = (counts?: number[]): string => String(counts?.map(Math.sign));
  const areTheSamePosts =
    !opponents ||
    (posts(opponents) === posts(castle?.map.sections) && sum(opponents) <= MAX_TACTICS_OPPONENTS);
  return (
    areTheSameMen &&
    areTheSamePosts &&
    (lanterns === undefined || run.rules.hasLanterns) &&
    team.length >= run.team.length &&
    rider >= legStart(run) &&
    rider <= gateOf(run)
  );
}

function fitsRelic(run: Run, { relic, changes }: CampaignEvent & { type: 'relicWorked' }): boolean {
  return run.relics.includes(relic) && fitsChanges(run, changes);
}

function fitsTeam({ team }: Run, gift?: Gift): boolean {
  return !gift || gift.takers.every((id) => id <= team.length);
}

function fitsNextLeg(run: Run, rider: number, prizes: number[]): boolean {
  const offers = castleAhead(run).prize?.offers ?? [];
  return (
    !isLastLeg(run) &&
    fitsChanges({ ...run, leg: run.leg + 1 }, { rider }) &&
    prizes.every((place) => place < offers.length)
  );
}

/** After a battle for lanterns: those that it cost go out, and then the run goes on or ends. */
function fitsReckoning(run: Run, battle: Battle, { lanterns }: Stakes, event: CampaignEvent): boolean {
  const left = lanterns - lanternsLost(battle);
  if (left < lanterns && run.lanterns === lanterns)
    return event.type === 'lanternsOut' && event.left === left;
  if (event.type === 'relicWorked') return left === lanterns && fitsRelic(run, event);
  if (event.type === 'legStarted') return left > 0 && fitsNextLeg(run, event.rider, event.prizes);
  return (
    event.type === 'runEnded' &&
    (left === 0 ? event.result === 'lost' : event.result === 'won' && isLastLeg(run))
  );
}

function fitsBattle(run: Run, battle: Battle, attempt: number, event: CampaignEvent): boolean {
  if (battle.stakes && battle.result) return fitsReckoning(run, battle, battle.stakes, event);
  switch (event.type) {
    case 'battle':
      return (
        !battle.result &&
        event.castle === run.leg &&
        event.attempt === attempt &&
        battleAudit.canFollow(battle, event.event)
      );
    case 'battleStarted':
      return (
        battle.result === 'lost' &&
        run.retries > 0 &&
        event.castle === run.leg &&
        event.attempt === attempt + 1
      );
    case 'legStarted':
      return battle.result === 'won' && fitsNextLeg(run, event.rider, event.prizes);
    case 'runEnded':
      return event.result === battle.result && (event.result === 'lost' || isLastLeg(run));
    default:
      return false;
  }
}

function canFollow(run: Run, event: CampaignEvent): boolean {
  const { step } = run;
  if (isDilemma(step)) {
    return (
      event.type === 'chosen' &&
      event.option < optionCount(step) &&
      fitsChanges(run, event.changes ?? {}) &&
      fitsTeam(run, event.gift)
    );
  }
  switch (step.phase) {
    case 'rolling':
      return event.type === 'diceRolled';
    case 'dice': {
      if (event.type === 'rerolled') return step.mayReroll;
      if (event.type !== 'advanced' || !step.dice.includes(event.face)) return false;
      const gate = castleAhead(run).space;
      return (
        event.space > run.space && event.rider >= run.rider && Math.max(event.space, event.rider) <= gate
      );
    }
    case 'walking': {
      const tile = tileAt(run, run.space);
      if (step.isAlarmDue) return event.type === 'alarmRaised' && fitsChanges(run, event);
      if (event.type === 'relicWorked') return fitsRelic(run, event);
      if (!tile) return event.type === 'gateReached';
      return (
        event.type === 'tileReached' &&
        'offers' in tile === !event.gift &&
        fitsTeam(run, event.gift) &&
        fitsChanges(run, event.changes ?? {})
      );
    }
    case 'tile':
      if (step.takers.length === 0) return event.type === 'tilePassed';
      return event.type === 'tileTaken' && step.takers.includes(event.ninja.id);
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
        return event.type === 'battle' && battleAudit.begins(move.move, event.event);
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
    const { asksOnlyChoices } = run.rules;
    if (step.phase === 'dice') return !step.isForced;
    if (step.phase === 'tile') return step.takers.length > Number(asksOnlyChoices);
    if (step.phase === 'gate') return !asksOnlyChoices;
    if (step.phase !== 'battle') return step.phase !== 'rolling' && step.phase !== 'walking';
    if (step.battle.result && asksOnlyChoices) return false;
    if (step.battle.result === 'won') return !isLastLeg(run);
    return step.battle.result === 'lost' ? run.retries > 0 : battleAudit.isAtRest(step.battle);
  },
};

import type { Audit } from '#engine/game.js';
import { sum } from '#engine/util/lists.js';
import { battleAudit } from '../battle/audit.js';
import type { Battle, Captain } from '../battle/model.js';
import { unclaimedSections } from '../battle/queries.js';
import { MAX_TACTICS_OPPONENTS } from '../tactics/stronghold.js';
import type { CampaignEvent, Gift, RunChanges } from './events.js';
import type { Run } from './model.js';
import { castleAhead, gateOf, hasDice, isDilemma, isLastLeg, legStart, optionCount, tileAt } from './road.js';
import type { CampaignTypes } from './types.js';

function fitsChanges(
  run: Run,
  { team = run.team, captains, opponents, rider = run.rider }: RunChanges,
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

function fitsNextLeg(run: Run, { rider, prizes, changes }: CampaignEvent & { type: 'legStarted' }): boolean {
  const offers = castleAhead(run).prize?.offers ?? [];
  return (
    !isLastLeg(run) &&
    fitsChanges({ ...run, leg: run.leg + 1 }, { team: changes?.team, rider }) &&
    prizes.every((place) => place < offers.length)
  );
}

function fitsBattleStart({ lanterns }: Run, event: CampaignEvent): boolean {
  return event.type === 'battleStarted' && (event.stakes?.lanterns ?? lanterns) === lanterns;
}

/** How many lanterns a battle costs is a rule. The books say only that they go out once, and that the last ends the run. */
function fitsReckoning(run: Run, battle: Battle, event: CampaignEvent): boolean {
  const { stakes, result } = battle;
  const isOwing = stakes?.lanterns === run.lanterns && unclaimedSections(battle).length > 0;
  const isAlive = stakes ? run.lanterns > 0 : result === 'won';
  if (isOwing) return event.type === 'lanternsOut' && event.left < run.lanterns;
  if (event.type === 'relicWorked') return fitsRelic(run, event);
  if (event.type === 'legStarted') return isAlive && fitsNextLeg(run, event);
  if (event.type === 'runEnded')
    return isAlive ? event.result === 'won' && isLastLeg(run) : event.result === 'lost';
  return !stakes && result === 'lost' && fitsBattleStart(run, event);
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
      if (hasDice(run, run.leg)) return event.type === 'diceRolled';
      return event.type === (run.hasCamped ? 'gateReached' : 'campMade');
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
      return fitsBattleStart(run, event);
    case 'battle':
      if (step.battle.result) return fitsReckoning(run, step.battle, event);
      return event.type === 'battle' && battleAudit.canFollow(step.battle, event.event);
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
      case 'goOn':
        return !['chosen', 'rerolled', 'advanced', 'tileTaken'].includes(event.type);
    }
  },
  needsMove({ step }, event) {
    if (event.type === 'battle')
      return step.phase === 'battle' && battleAudit.needsMove(step.battle, event.event);
    if (step.phase === 'dice') return !step.isForced;
    return step.phase === 'tile' ? step.takers.length > 1 : isDilemma(step);
  },
  isAtRest(run) {
    const { step } = run;
    if (step.phase === 'dice') return !step.isForced;
    if (step.phase === 'tile') return step.takers.length > 0;
    if (step.phase !== 'battle') return step.phase !== 'rolling' && step.phase !== 'walking';
    const { result, stakes } = step.battle;
    if (!result) return battleAudit.isAtRest(step.battle);
    // The turn that ends a battle also puts out its lanterns, and ends a run that it wins.
    return !stakes && !(result === 'won' && isLastLeg(run));
  },
};

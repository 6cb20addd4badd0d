import { countDice, NO_DICE } from '#engine/luck/dice.js';
import { evolveBattle } from '../battle/evolve.js';
import type { Battle } from '../battle/model.js';
import { isLordBeaten, occupiedCount, unclaimedSections } from '../battle/queries.js';
import { startTactics } from '../tactics/stronghold.js';
import type { CampaignEvent, RunChanges } from './events.js';
import type { Dilemma, Run, Step } from './model.js';
import { battleAt, castleAhead, castlesOn, gateOf, isDilemma, NO_PRIZE, tileAt, withNinja } from './road.js';
import { forksOf, type CampaignSetup, type Tile } from './setup.js';

/** Back to the road, by way of this leg's fork if it has one that is still to be taken. */
function onward(answered: Run): Run {
  const run = { ...answered, beforeChoice: undefined };
  const castles = castlesOn(run, run.leg);
  if (castles.length > 1) return { ...run, step: { phase: 'fork', castles } };
  return { ...run, castles: run.castles.toSpliced(run.leg, 1, castles[0]), step: { phase: 'rolling' } };
}

export function startRun(dealt: CampaignSetup): Run {
  const { team = [], clans, castles, ...setup } = dealt;
  const run: Run = {
    ...setup,
    mostLanterns: setup.lanterns,
    ledger: { first: setup.lanterns, lit: 0, spent: 0, lost: 0 },
    owed: [],
    relics: [],
    team,
    startingTeam: team,
    forks: forksOf(castles),
    castles: [],
    leg: 0,
    space: 0,
    rider: Math.min(setup.riderLead, castles[0].space),
    alarms: 0,
    rerolls: 0,
    told: [],
    hasCamped: false,
    battles: [],
    dice: NO_DICE,
    step: { phase: 'rolling' },
  };
  return clans ? { ...run, step: { phase: 'clan', clans } } : onward(run);
}

export function changed(run: Run, { captains, opponents, ...changes }: RunChanges): Run {
  const { lanterns = run.lanterns } = changes;
  const { lit, spent } = run.ledger;
  const ledger = {
    ...run.ledger,
    lit: lit + Math.max(0, lanterns - run.lanterns),
    spent: spent + Math.max(0, run.lanterns - lanterns),
  };
  const next = { ...run, ...changes, ledger, mostLanterns: Math.max(run.mostLanterns, lanterns) };
  if (!captains && !opponents) return next;
  const castle = castleAhead(run);
  const map = { ...castle.map, sections: opponents ?? castle.map.sections };
  return {
    ...next,
    castles: run.castles.with(run.leg, { ...castle, map, captains: captains ?? castle.captains }),
  };
}

function afterChoice(
  run: Run,
  step: Dilemma,
  { option, changes = {}, gift }: CampaignEvent & { type: 'chosen' },
): Run {
  if (step.phase === 'fork') return onward({ ...run, castles: [...run.castles, step.castles[option]] });
  if (step.phase === 'clan') {
    const clan = step.clans[option];
    return onward({ ...run, clan, team: clan.team, startingTeam: clan.team, relics: [clan.relic] });
  }
  const { label, line } = step.offers[option];
  const next = changed(run, changes);
  return gift
    ? {
        ...next,
        beforeChoice: run.beforeChoice ?? run,
        step: { phase: 'tile', name: label, line, ...gift, from: step.phase },
      }
    : onward(next);
}

export function onTile(
  run: Run,
  tile: Tile,
  { line, gift, changes = {}, offers }: CampaignEvent & { type: 'tileReached' },
): Run {
  const step: Step =
    'offers' in tile
      ? { phase: 'crossroads', title: tile.title, line, offers: offers ?? tile.offers }
      : { phase: 'tile', name: tile.name, line, boon: {}, takers: [], ...gift };
  return { ...changed(run, changes), told: [...run.told, line], step };
}

function onNextLeg(
  run: Run,
  { rider, prizes, mayDecline, changes = {} }: CampaignEvent & { type: 'legStarted' },
): Run {
  const { map, prize } = castleAhead(run);
  const next = { ...changed(run, changes), leg: run.leg + 1, rider, alarms: 0, rerolls: 0 };
  const offers = prizes.flatMap((place) => prize?.offers[place] ?? []);
  if (offers.length === 0) return onward(next);
  if (mayDecline) offers.push(NO_PRIZE);
  return { ...next, step: { phase: 'prize', title: map.name, line: '', offers } };
}

function inBattle(run: Run, battle: Battle): Run {
  const { result, stakes, map } = battle;
  const step = { phase: 'battle', battle } as const;
  if (!result) return { ...run, step };
  const open = unclaimedSections(battle).length;
  return {
    ...run,
    step,
    battles: [
      ...run.battles,
      {
        castle: run.leg,
        result,
        claimed: occupiedCount(map) - open,
        open,
        isLordBeaten: isLordBeaten(battle),
        stakes,
      },
    ],
  };
}

export function evolveRun(run: Run, event: CampaignEvent): Run {
  switch (event.type) {
    case 'chosen':
      return isDilemma(run.step) ? afterChoice(run, run.step, event) : run;
    case 'rerolled':
      return { ...run, rerolls: run.rerolls + 1, step: { phase: 'rolling' } };
    case 'diceRolled':
      return {
        ...run,
        dice: countDice(run.dice, event.dice),
        step: { phase: 'dice', dice: event.dice, mayReroll: event.mayReroll, isForced: event.isForced },
      };
    case 'advanced': {
      const { space, rider } = event;
      return {
        ...run,
        space,
        rider,
        beforeChoice: run,
        step: { phase: 'walking', isAlarmDue: event.raisesAlarm },
      };
    }
    case 'alarmRaised':
      return {
        ...changed(run, { captains: event.captains }),
        alarms: run.alarms + 1,
        step: { phase: 'walking', isAlarmDue: false },
      };
    case 'tileReached': {
      const tile = tileAt(run, run.space);
      return tile ? onTile(run, tile, event) : run;
    }
    case 'relicWorked':
      return changed(run, event.changes);
    case 'lanternsOut':
      return {
        ...run,
        lanterns: event.left,
        ledger: { ...run.ledger, lost: run.ledger.lost + run.lanterns - event.left },
      };
    case 'tileTaken':
      return onward(withNinja(run, event.ninja));
    case 'tilePassed':
      return onward(run);
    case 'campMade':
      return {
        ...run,
        hasCamped: true,
        step: { phase: 'camp', title: 'Camp', line: '', offers: event.offers },
      };
    case 'gateReached':
      return { ...run, space: gateOf(run), beforeChoice: undefined, step: { phase: 'gate' } };
    case 'battleStarted': {
      const battle = startTactics(battleAt(run, castleAhead(run), event.effects, event.stakes));
      return { ...run, step: { phase: 'battle', battle } };
    }
    case 'battle':
      return run.step.phase === 'battle' ? inBattle(run, evolveBattle(run.step.battle, event.event)) : run;
    case 'legStarted':
      return onNextLeg(run, event);
    case 'runEnded':
      return { ...run, step: { phase: 'over', result: event.result } };
  }
}

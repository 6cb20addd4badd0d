import { countDice } from '../../luck/dice.js';
import { tactics } from '../tactics/tactics.js';
import { boonOf, needsTaker, prizesAt, withAlarm, withNinja, withShared } from './boons.js';
import type { CampaignEvent, Dilemma, Run, Step } from './model.js';
import { battleAhead, castleAhead, castlesOn, isDilemma, tileAt } from './road.js';
import type { Tile } from './setup.js';

/** Back to the road, by way of this leg's fork if it has one that is still to be taken. */
export function onward(run: Run): Run {
  const castles = castlesOn(run, run.leg);
  if (castles.length > 1) return { ...run, step: { phase: 'fork', castles } };
  return { ...run, castles: run.castles.toSpliced(run.leg, 1, castles[0]), step: { phase: 'rolling' } };
}

function afterChoice(run: Run, step: Dilemma, option: number): Run {
  if (step.phase === 'fork') return onward({ ...run, castles: [...run.castles, step.castles[option]] });
  if (step.phase === 'clan') {
    const clan = step.clans[option];
    return onward({ ...run, clan, team: clan.team, startingTeam: clan.team, relics: [clan.relic] });
  }
  const { label, line, boon } = step.offers[option];
  const next = withShared(run, boon);
  return needsTaker(run, boon)
    ? { ...next, step: { phase: 'tile', name: label, line, boon, from: step.phase } }
    : onward(next);
}

export function onTile(run: Run, tile: Tile, line: string): Run {
  const step: Step =
    'offers' in tile
      ? { phase: 'crossroads', title: tile.title, line, offers: tile.offers }
      : { phase: 'tile', name: tile.name, line, boon: boonOf(run, tile) };
  return { ...run, told: [...run.told, line], step };
}

function onNextLeg(run: Run): Run {
  const castle = castleAhead(run);
  const next = { ...run, leg: run.leg + 1, rider: run.space, alarms: 0, rerolls: 0 };
  const offers = prizesAt(run, castle);
  return offers.length > 0
    ? { ...next, step: { phase: 'prize', title: castle.map.name, line: '', offers } }
    : onward(next);
}

export function evolveRun(run: Run, event: CampaignEvent): Run {
  switch (event.type) {
    case 'chosen':
      return isDilemma(run.step) ? afterChoice(run, run.step, event.option) : run;
    case 'rerolled':
      return { ...run, rerolls: run.rerolls + 1, step: { phase: 'rolling' } };
    case 'diceRolled':
      return { ...run, dice: countDice(run.dice, event.dice), step: { phase: 'dice', dice: event.dice } };
    case 'advanced': {
      const { space, rider } = event;
      return {
        ...run,
        space,
        rider,
        route: [...run.route, space],
        step: { phase: 'walking', hasWarned: false },
      };
    }
    case 'alarmRaised':
      return { ...withAlarm(run), step: { phase: 'walking', hasWarned: true } };
    case 'tileReached': {
      const tile = tileAt(run, run.space);
      return tile ? onTile(run, tile, event.line) : run;
    }
    case 'tileTaken':
      return onward(withNinja(run, event.ninja));
    case 'tilePassed':
      return onward(run);
    case 'gateReached':
      return { ...run, step: { phase: 'gate' } };
    case 'battleStarted': {
      const { attempt } = event;
      const retries = attempt > 1 ? run.retries - 1 : run.retries;
      return { ...run, retries, step: { phase: 'battle', battle: tactics.start(battleAhead(run)), attempt } };
    }
    case 'battle': {
      if (run.step.phase !== 'battle') return run;
      const { castle, attempt } = event;
      const battle = tactics.evolve(run.step.battle, event.event);
      const battles = battle.result
        ? [...run.battles, { castle, attempt, result: battle.result }]
        : run.battles;
      return { ...run, battles, step: { ...run.step, battle } };
    }
    case 'legStarted':
      return onNextLeg(run);
    case 'runEnded':
      return { ...run, step: { phase: 'over', result: event.result } };
  }
}

import { countDice } from '../../luck/dice.js';
import { tactics } from '../tactics/tactics.js';
import type { CampaignEvent, Run } from './model.js';
import { battleAhead, tileAt, withAlarm, withNinja } from './road.js';

export function evolveRun(run: Run, event: CampaignEvent): Run {
  switch (event.type) {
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
      return tile ? { ...run, step: { phase: 'tile', tile, line: event.line } } : run;
    }
    case 'tileTaken':
      return { ...withNinja(run, event.ninja), step: { phase: 'rolling' } };
    case 'tilePassed':
      return { ...run, step: { phase: 'rolling' } };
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
      return { ...run, leg: run.leg + 1, rider: run.space, alarms: 0, step: { phase: 'rolling' } };
    case 'runEnded':
      return { ...run, step: { phase: 'over', result: event.result } };
  }
}

import { isStanding } from './fighter.js';
import type { Battle, BattleEvent, Ninja, Section, Visit } from './model.js';
import { ninjaById } from './queries.js';

export function evolveBattle(battle: Battle, event: BattleEvent): Battle {
  switch (event.type) {
    case 'morning': {
      const team = battle.team.map((ninja) =>
        isStanding(ninja) ? ninjaById(battle.originalTeam, ninja.id) : ninja,
      );
      return { ...battle, day: event.day, team, sent: [] };
    }
    case 'entered': {
      const { ninja, section, opponents } = event;
      return { ...battle, sent: [...battle.sent, ninja], visit: { ninja, section, opponents } };
    }
    case 'dayEnded':
      return { ...battle, sent: battle.team.map((ninja) => ninja.id) };
    case 'ended':
      return { ...battle, result: event.result };
    default:
      return battle.visit ? evolveVisit(battle, battle.visit, event) : battle;
  }
}

function evolveVisit(battle: Battle, visit: Visit, event: BattleEvent): Battle {
  const section = battle.sections[visit.section];
  const sectionsWith = (change: Partial<Section>): Section[] =>
    battle.sections.with(visit.section, { ...section, ...change });

  const teamWith = (change: Partial<Ninja>): Ninja[] =>
    battle.team.with(visit.ninja - 1, { ...ninjaById(battle.team, visit.ninja), ...change });
  // What effects gave her ends with the visit. Her wounds do not.
  const leaving = (): Battle => {
    const { performance, ability } = ninjaById(battle.originalTeam, visit.ninja);
    const left = Math.min(ability, ninjaById(battle.team, visit.ninja).ability);
    return { ...battle, team: teamWith({ performance, ability: left }), visit: undefined };
  };

  switch (event.type) {
    case 'effect':
      return { ...battle, team: teamWith({ ...event.ninja }) };
    case 'guardLost': {
      const struck = battle.sections[event.section];
      return {
        ...battle,
        sections: battle.sections.with(event.section, { ...struck, numOpponents: struck.numOpponents - 1 }),
      };
    }
    case 'duelStarted': {
      const { opponent, isCaptain } = event;
      const duel = { opponent, isCaptain, fullAbility: opponent.ability, round: 0 };
      return { ...battle, visit: { ...visit, duel } };
    }
    case 'blow': {
      if (!visit.duel) return battle;
      const { ability, round } = event;
      const duel = { ...visit.duel, round };
      if (event.striker === 'ninja') {
        return { ...battle, visit: { ...visit, duel: { ...duel, opponent: { ...duel.opponent, ability } } } };
      }
      return { ...battle, team: teamWith({ ability }), visit: { ...visit, duel } };
    }
    case 'opponentDefeated': {
      const sections = sectionsWith({ numOpponents: section.numOpponents - 1 });
      return { ...battle, sections, visit: { ...visit, duel: undefined } };
    }
    case 'claimed':
      return { ...leaving(), sections: sectionsWith({ playerOwns: true }) };
    default:
      return leaving();
  }
}

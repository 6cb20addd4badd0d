import { isStanding } from '../../../engine/games/battle/duel.js';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import { MAP_SIDE, type Battle, type Ninja } from '../../../engine/games/battle/model.js';
import { sectionName, unclaimedSections } from '../../../engine/games/battle/queries.js';
import { oddsOfSending } from '../../../engine/games/battle/sensei/fight.js';
import { chunk } from '../../../engine/util/lists.js';
import { scoresOf } from '../../../narration/games/battle/events.js';
import { counted, percent } from '../../../narration/words.js';

export function teamLines(team: Ninja[]): string[] {
  return team.map((ninja) => `Ninja ${ninja.id}: ${scoresOf(ninja)}`);
}

function countsLine(counts: number[]): string {
  return chunk(counts, MAP_SIDE)
    .map((row) => row.join(' '))
    .join(' / ');
}

export function introduceBattle(battle: Battle): string[] {
  const fallen = battle.team.filter((ninja) => !isStanding(ninja)).map((ninja) => ninja.id);
  const out = fallen.length > 0 ? [`Out of the fight: ninja ${fallen.join(', ninja ')}.`] : [];
  return [`Map: ${battle.map.name}`, ...teamLines(battle.team), ...out];
}

export function mapLines({ sections }: Battle): string[] {
  return [
    ...chunk(sections, MAP_SIDE).map((row) =>
      row.map((section) => (section.playerOwns ? 'C' : '-')).join(''),
    ),
    `Opponents: ${countsLine(sections.map((section) => section.numOpponents))}`,
  ];
}

export function claimChances(battle: Battle, ninja: number): string {
  return unclaimedSections(battle)
    .map(
      (section) => `${percent(oddsOfSending(battle, { ninja, section }).claims)} at ${sectionName(section)}`,
    )
    .join(', ');
}

export function garrisonLines(battle: Battle): string[] {
  return battle.sections.flatMap(({ playerOwns, captain, numOpponents }, section) =>
    playerOwns || !captain
      ? []
      : [
          `Section ${sectionName(section)} has captain ${formatFighter(captain)} and ${counted(numOpponents - 1, 'guard')}.`,
        ],
  );
}

/** The single digits of an answer such as `1 3`, `13` or `1,3`. */
export function digitsOf(answer: string): number[] {
  return /^\d([\s,]*\d)*$/.test(answer) ? [...answer.replace(/\D/g, '')].map(Number) : [];
}

import { isStanding } from '#engine/games/battle/fighter.js';
import { formatInFull } from '#engine/games/battle/fighters.js';
import { MAP_SIDE, SECTION_COUNT, sectionName } from '#engine/games/battle/grid.js';
import type { Battle, Ninja } from '#engine/games/battle/model.js';
import { movesLeft, readyNinjas, standingNinjas, unclaimedSections } from '#engine/games/battle/queries.js';
import { chunk, range } from '#engine/util/lists.js';
import { scoresOf } from '#narration/games/battle/events.js';
import { outlookSentences } from '#narration/games/battle/measure.js';
import { effectHelp, effectsIn } from '#narration/games/battle/names.js';
import { chanceWord } from '#narration/games/battle/preview.js';
import { counted, listed } from '#narration/words.js';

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
  const belt = battle.effects.length > 0 ? [`Belt: ${battle.belt}`] : [];
  const artists = battle.team.flatMap(({ id, arts }) => (arts ? [`Ninja ${id} knows ${listed(arts)}.`] : []));
  return [
    `Map: ${battle.map.name}`,
    ...(battle.about ? [`About: ${battle.about}`] : []),
    ...belt,
    ...teamLines(battle.team),
    ...out,
    ...artists,
    ...effectsIn(battle).map(effectHelp),
  ];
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
    .map((section) => `${chanceWord(battle, { ninja, section })} at ${sectionName(section)}`)
    .join(', ');
}

export function readyLines(battle: Battle, showsOdds: boolean): string[] {
  return readyNinjas(battle).map(
    (ninja) =>
      `Ready: ninja ${ninja.id}, ${formatInFull(ninja)}${showsOdds ? `, claims ${claimChances(battle, ninja.id)}` : ''}.`,
  );
}

/** What waits in each section that is not yet held. */
export function garrisonLines(battle: Battle): string[] {
  return unclaimedSections(battle).map((section) => {
    const { captain, numOpponents } = battle.sections[section];
    const garrison = captain
      ? `captain ${formatInFull(captain)} and ${counted(numOpponents - 1, 'guard')}`
      : counted(numOpponents, 'opponent');
    return `Section ${sectionName(section)} has ${garrison}.`;
  });
}

/** The three-line map cannot be followed by ear, so this says the same in words. */
export function claimedLine({ sections }: Battle): string {
  const claimed = range(SECTION_COUNT).filter((section) => sections[section].playerOwns);
  return `Claimed so far: ${claimed.map(sectionName).join(', ') || 'nothing'}.`;
}

export function statusLine(battle: Battle, chance?: number | null): string {
  const sections = counted(unclaimedSections(battle).length, 'section');
  const progress =
    battle.days === undefined
      ? `Day ${battle.day}, ${counted(standingNinjas(battle).length, 'ninja')} standing, ${sections} to claim.`
      : `Day ${battle.day} of ${battle.days}, ${counted(movesLeft(battle), 'move')} left for ${sections}.`;
  return [progress, ...outlookSentences(battle, chance)].join(' ');
}

/** The single digits of an answer such as `1 3`, `13` or `1,3`. */
export function digitsOf(answer: string): number[] {
  return /^\d([\s,]*\d)*$/.test(answer) ? [...answer.replace(/\D/g, '')].map(Number) : [];
}

import { isStanding } from '../../../engine/games/battle/duel.js';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import {
  MAP_SIDE,
  SECTION_COUNT,
  TEAM_SIZE,
  type Battle,
  type BattleTypes,
  type Ninja,
} from '../../../engine/games/battle/model.js';
import {
  movesLeft,
  readyNinjas,
  sectionAt,
  sectionName,
  unclaimedSections,
} from '../../../engine/games/battle/queries.js';
import { oddsOfSending } from '../../../engine/games/battle/sensei/fight.js';
import { chunk, range } from '../../../engine/util/lists.js';
import { scoresOf } from '../../../narration/games/battle/events.js';
import { counted, percent } from '../../../narration/words.js';
import type { Dialect } from '../../dialect.js';

export function teamLines(team: Ninja[]): string[] {
  return team.map((ninja) => `Ninja ${ninja.id}: ${scoresOf(ninja)}`);
}

function countsLine(counts: number[]): string {
  return chunk(counts, MAP_SIDE)
    .map((row) => row.join(' '))
    .join(' / ');
}

function introduce(battle: Battle): string[] {
  const fallen = battle.team.filter((ninja) => !isStanding(ninja)).map((ninja) => ninja.id);
  const out = fallen.length > 0 ? [`Out of the fight: ninja ${fallen.join(', ninja ')}.`] : [];
  return [`Map: ${battle.map.name}`, ...teamLines(battle.team), ...out];
}

function mapLines({ sections }: Battle): string[] {
  return [
    ...chunk(sections, MAP_SIDE).map((row) =>
      row.map((section) => (section.playerOwns ? 'C' : '-')).join(''),
    ),
    `Opponents: ${countsLine(sections.map((section) => section.numOpponents))}`,
  ];
}

/** The three-line map cannot be followed by ear, so this says the same in words. */
function claimedLine({ sections }: Battle): string {
  const claimed = range(SECTION_COUNT).filter((section) => sections[section].playerOwns);
  return `Claimed so far: ${claimed.map(sectionName).join(', ') || 'nothing'}.`;
}

function claimChances(battle: Battle, ninja: number): string {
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
function digitsOf(answer: string): number[] {
  return /^\d([\s,]*\d)*$/.test(answer) ? [...answer.replace(/\D/g, '')].map(Number) : [];
}

export const questDialect: Dialect<BattleTypes> = {
  quotesAdvice: false,
  introduce,
  situation(battle, odds) {
    const [ninja] = readyNinjas(battle);
    const chances = odds.areShown ? ` Claim chances: ${claimChances(battle, ninja.id)}.` : '';
    return [
      claimedLine(battle),
      `Next is ninja ${ninja.id}, ${formatFighter(ninja)}.${chances}`,
      ...mapLines(battle),
    ];
  },
  expected: () => 'Type a row and a column from 1 to 3, such as 1 3, or hint, help or quit.',
  parse(battle, answer) {
    const digits = digitsOf(answer);
    const section = digits.length === 2 ? sectionAt(digits[0], digits[1]) : undefined;
    return section === undefined ? undefined : { type: 'send', ninja: readyNinjas(battle)[0].id, section };
  },
};

export const tacticsDialect: Dialect<BattleTypes> = {
  quotesAdvice: true,
  introduce,
  situation(battle, { areShown, advice }) {
    const left = `${counted(movesLeft(battle), 'move')} left for ${counted(unclaimedSections(battle).length, 'section')}`;
    const winChance = typeof advice?.chance === 'number' ? ` Best play wins ${percent(advice.chance)}.` : '';
    const ready = readyNinjas(battle).map(
      (ninja) =>
        `Ready: ninja ${ninja.id}, ${formatFighter(ninja)}${areShown ? `, claims ${claimChances(battle, ninja.id)}` : ''}.`,
    );
    return [
      `Day ${battle.day} of ${battle.days}, ${left}.${winChance}`,
      ...garrisonLines(battle),
      ...ready,
      ...mapLines(battle),
    ];
  },
  expected: () => 'Type a ninja (1-6), a row and a column (1-3), such as 3 1 2, or end, hint, help or quit.',
  parse(_battle, answer) {
    if (answer === 'end') return { type: 'endDay' };
    const digits = digitsOf(answer);
    const [ninja, row, column] = digits;
    const section =
      digits.length === 3 && ninja >= 1 && ninja <= TEAM_SIZE ? sectionAt(row, column) : undefined;
    return section === undefined ? undefined : { type: 'send', ninja, section };
  },
};

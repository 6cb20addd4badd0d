import { InputError } from '../../util/errors.js';
import { halfWidth, quoted } from '../../util/text.js';
import type { Fighter } from './duel.js';
import { TEAM_SIZE, type Ninja } from './model.js';

export function formatFighter({ performance, ability }: Fighter): string {
  return `${performance}/${ability}`;
}

export function formatFighters(fighters: Fighter[]): string {
  return fighters.map(formatFighter).join(',');
}

/** Gives fighters their IDs. */
export function enlist(fighters: Fighter[]): Ninja[] {
  return fighters.map(({ performance, ability }, index) => ({ id: index + 1, performance, ability }));
}

/** Reads a list such as `13/25,27/20`. */
export function parseFighters(text: string, limits: Fighter): Fighter[] {
  return halfWidth(text)
    .split(',')
    .map((part) => {
      const match = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(part);
      if (!match) throw new InputError(`${quoted(part)} is not performance/ability, such as 13/25.`);
      const fighter = { performance: Number(match[1]), ability: Number(match[2]) };
      for (const score of ['performance', 'ability'] as const) {
        if (fighter[score] < 1 || fighter[score] > limits[score]) {
          throw new InputError(`In ${quoted(part)}, ${score} must be from 1 to ${limits[score]}.`);
        }
      }
      return fighter;
    });
}

export function parseTeam(text: string, limits: Fighter): Ninja[] {
  const fighters = parseFighters(text, limits);
  if (fighters.length !== TEAM_SIZE) {
    throw new InputError(`A team is ${TEAM_SIZE} ninjas, but this one has ${fighters.length}.`);
  }
  return enlist(fighters);
}

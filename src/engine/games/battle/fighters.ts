import { InputError } from '#engine/util/errors.js';
import { halfWidth, quoted } from '#engine/util/text.js';
import { ART_NAMES, MAX_ARTS } from './effects/arts.js';
import { ROLE_NAMES } from './effects/roles.js';
import type { Fighter } from './fighter.js';
import { CAPTAIN_LIMITS, TACTICS_LIMITS, TEAM_SIZE, type Captain, type Ninja } from './model.js';

export function formatFighter({ performance, ability }: Fighter): string {
  return `${performance}/${ability}`;
}

type Anyone = Fighter & Pick<Ninja, 'arts'> & Pick<Captain, 'role'>;

/** With any arts or role, as the flags take it: `9/27+ambush+iron`. */
export function formatInFull(fighter: Anyone): string {
  return [formatFighter(fighter), ...(fighter.arts ?? []), ...(fighter.role ? [fighter.role] : [])].join('+');
}

export function formatFighters(fighters: Anyone[]): string {
  return fighters.map(formatInFull).join(',');
}

/** Gives fighters their IDs. */
export function enlist(fighters: Omit<Ninja, 'id'>[]): Ninja[] {
  return fighters.map((fighter, index) => ({ id: index + 1, ...fighter }));
}

interface Words<Word> {
  kind: string;
  known: Word[];
  most: number;
}

/** Reads a list such as `13/25+iron,27/20`. */
function parseFighters<Word extends string>(
  text: string,
  limits: Fighter,
  { kind, known, most }: Words<Word>,
): [Fighter, Word[]][] {
  return halfWidth(text)
    .split(',')
    .map((part) => {
      const [scores, ...typed] = part.split('+').map((piece) => piece.trim());
      const match = /^(\d+)\s*\/\s*(\d+)$/.exec(scores);
      if (!match || (most === 0 && typed.length > 0)) {
        throw new InputError(`${quoted(part)} is not performance/ability, such as 13/25.`);
      }
      const fighter = { performance: Number(match[1]), ability: Number(match[2]) };
      for (const score of ['performance', 'ability'] as const) {
        if (fighter[score] < 1 || fighter[score] > limits[score]) {
          throw new InputError(`In ${quoted(part)}, ${score} must be from 1 to ${limits[score]}.`);
        }
      }
      const words = typed.map((word) => {
        const found = known.find((name) => name === word.toLowerCase());
        if (!found)
          throw new InputError(`There is no ${kind} ${quoted(word)}. The ${kind}s are ${known.join(', ')}.`);
        return found;
      });
      if (words.length > most)
        throw new InputError(`${quoted(part)} has ${words.length} ${kind}s, and the most is ${most}.`);
      if (new Set(words).size < words.length)
        throw new InputError(`${quoted(part)} has the same ${kind} twice.`);
      return [fighter, words];
    });
}

export function parseCaptains(text: string): Captain[] {
  const parsed = parseFighters(text, CAPTAIN_LIMITS, { kind: 'role', known: ROLE_NAMES, most: 1 });
  return parsed.map(([fighter, [role]]) => ({ ...fighter, ...(role && { role }) }));
}

export function parseNinjas(
  text: string,
  limits: Fighter = TACTICS_LIMITS,
  mostArts: number = MAX_ARTS,
): Omit<Ninja, 'id'>[] {
  const parsed = parseFighters(text, limits, { kind: 'art', known: ART_NAMES, most: mostArts });
  return parsed.map(([fighter, arts]) => ({ ...fighter, ...(arts.length > 0 && { arts }) }));
}

export function parseTeam(text: string, limits: Fighter, mostArts?: number): Ninja[] {
  const fighters = parseNinjas(text, limits, mostArts);
  if (fighters.length !== TEAM_SIZE) {
    throw new InputError(`A team is ${TEAM_SIZE} ninjas, but this one has ${fighters.length}.`);
  }
  return enlist(fighters);
}

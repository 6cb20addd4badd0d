import { InvalidArgumentError, Option, type Command } from 'commander';
import { bundledMapIds } from '../engine/content/maps.js';
import { parseFighters, parseTeam } from '../engine/games/battle/fighters.js';
import { MAX_DAYS, QUEST_LIMITS, TACTICS_LIMITS } from '../engine/games/battle/model.js';
import { MAX_SEED_LENGTH } from '../engine/luck/seeds.js';
import { InputError } from '../engine/util/errors.js';
import { cleanText } from '../engine/util/text.js';

/** A flag whose value is read by `parse`. Commander adds the flag's name to any complaint. */
export function flag(name: string, description: string, parse: (text: string) => unknown): Option {
  return new Option(name, description).argParser((text) => {
    try {
      return parse(text);
    } catch (error) {
      throw error instanceof InputError ? new InvalidArgumentError(error.message) : error;
    }
  });
}

export function parseWholeNumber(text: string, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= max) return Number(text);
  throw new InputError(
    max === Infinity ? 'It must be a whole number from 1.' : `It must be from 1 to ${max}.`,
  );
}

function parseSeed(text: string): string {
  const seed = cleanText(text);
  if (seed === '' || seed.length > MAX_SEED_LENGTH)
    throw new InputError(`A seed is 1 to ${MAX_SEED_LENGTH} characters.`);
  return seed;
}

export const seedFlag = (): Option =>
  flag('--seed <text>', 'the same seed and moves give the same game', parseSeed);

export const jsonFlag = (): Option => new Option('--json', 'print JSON');

export const mapFlag = (): Option =>
  new Option('--map <map>', `a file, or one of: ${bundledMapIds().join(', ')}`);

export const eventFlags = (): Option[] => [
  new Option('--good <file>', 'your own good events, one on each line'),
  new Option('--bad <file>', 'your own bad events, one on each line'),
];

const TEAM_HELP = 'six ninjas as performance/ability: 13/25,27/20,...';

export const questFlags = (): Option[] => [
  mapFlag(),
  flag('--team <team>', TEAM_HELP, (text) => parseTeam(text, QUEST_LIMITS)),
  seedFlag(),
];

export const tacticsFlags = (): Option[] => [
  mapFlag(),
  flag('--team <team>', TEAM_HELP, (text) => parseTeam(text, TACTICS_LIMITS)),
  flag('--captains <captains>', 'one for each occupied section, in reading order', (text) =>
    parseFighters(text, TACTICS_LIMITS),
  ),
  flag('--days <days>', '1 or 2', (text) => parseWholeNumber(text, MAX_DAYS)).default(MAX_DAYS),
  seedFlag(),
];

export function subcommand(
  parent: Command,
  name: string,
  description: string,
  flags: Option[] = [],
): Command {
  return flags.reduce(
    (command, option) => command.addOption(option),
    parent.command(name).description(description),
  );
}

import { InvalidArgumentError, Option, type Command, type CommandOptions } from 'commander';
import { BELTS, parseBelts } from '#engine/belts.js';
import { CASTLE_COUNTS, CASTLE_SECONDS } from '#engine/games/tactics/contest/standings.js';
import { parseSeed } from '#engine/luck/seeds.js';
import { checkHeadcount, parsePlayerName } from '#engine/players.js';
import { InputError } from '#engine/util/errors.js';
import { parseCastles, parseSeconds } from '#narration/rounds.js';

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

export const seedFlag = (): Option =>
  flag('--seed <text>', 'the same seed and moves give the same game', parseSeed);

export const jsonFlag = (): Option => new Option('--json', 'print JSON');

export const fortuneFlags = (): Option[] => [
  new Option('--good <file>', 'your own good events, one on each line'),
  new Option('--bad <file>', 'your own bad events, one on each line'),
];

export function subcommand(
  parent: Command,
  name: string,
  description: string,
  flags: Option[] = [],
  options?: CommandOptions,
): Command {
  return flags.reduce(
    (command, option) => command.addOption(option),
    parent.command(name, options).description(description),
  );
}

export const nameFlag = (description: string): Option =>
  flag('--name <name>', description, (text) => parsePlayerName(text, 0));

export const beltFlag = (): Option =>
  new Option('--belt <belt>', 'how much there is to think about').choices(BELTS);

export const contestFlags = (): Option[] => [
  flag('--bots <belts>', 'computer rivals, by their belts: green,brown', (text) => {
    const bots = parseBelts(text);
    checkHeadcount(1, 1 + bots.length);
    return bots;
  }),
  flag(
    '--castles <count>',
    `play so many in a row (${CASTLE_COUNTS.join('-')}), and add up the accuracy`,
    parseCastles,
  ),
  flag('--time <seconds>', `the limit for each castle (${CASTLE_SECONDS.join('-')})`, parseSeconds),
];

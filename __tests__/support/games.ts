import { join } from 'node:path';
import { assetLines } from '#engine/content/assets.js';
import { createDealer } from '#engine/dealer.js';
import { isRefusal, type Game } from '#engine/game.js';
import { parseCaptains, parseTeam } from '#engine/games/battle/fighters.js';
import { TACTICS_LIMITS } from '#engine/games/battle/model.js';
import type { GameId } from '#engine/games/list.js';
import type { GameTypes } from '#engine/types.js';
import { memoize } from '#engine/util/memoize.js';
import { jobs, runJob } from '#play/jobs/jobs.js';
import { Launcher } from '#play/launcher.js';
import { Match } from '#play/matches/match.js';
import { newSave } from '#play/matches/newGame.js';
import { Notices } from '#play/notices.js';
import { DiskStorage } from '#play/storage/diskStorage.js';
import { NEWEST_FORMAT, openSave } from '#saves/format.js';
import { FIXTURES, scratch } from './program.js';

export const VALLEY = { name: 'Contested Valley', sections: [1, 2, 3, 0, 4, 1, 1, 1, 1] };
export const LINES = { good: ['Good one.', 'Good two.'], bad: ['Bad one.', 'Bad two.'] };
export const REFERENCE_TEAM = '9/27,12/24,15/21,18/18,21/15,24/12';
export const REFERENCE_BOARD = '3,-5,8,-1,6,-10,2,5,-7,-2,10,-6,4,-8,1,7,-3,-5,9,-4,6,-9,5,-6';
export const STRONG_TEAM = '30/30,30/30,30/30,30/30,30/30,30/30';
export const WEAK_TEAM = '1/1,1/1,1/1,1/1,1/1,1/1';

export const team = (text: string) => parseTeam(text, TACTICS_LIMITS);
export const mapOf = (...counts: number[]) => ({
  name: 'Test',
  sections: Array.from({ length: 9 }, (_, index) => counts[index] ?? 0),
});

/** A Tactics deal written as `1@12/30 2@7/22`: each section's opponents and its captain. */
export function tacticsSetup(sections: string, days: number, ninjas = REFERENCE_TEAM) {
  const parts = sections.split(' ').map((part) => part.split('@'));
  const captains = parseCaptains(parts.map((part) => part[1]).join());
  return { map: mapOf(...parts.map((part) => Number(part[0]))), captains, days, team: team(ninjas) };
}

export const OPTIONS: Record<GameId, unknown> = {
  quest: { map: VALLEY },
  trail: { names: ['Aiko', 'Ren', 'Sora'], ...LINES },
  tactics: { map: VALLEY, days: 2 },
  campaign: { hard: false, ...LINES },
  race: { names: ['Aiko', 'Ren', 'Sora'], ...LINES },
};

export const dealerFor = (seed: string) => createDealer(seed, assetLines);

/** Keeps the first candidate without solving it, which makes a deal quick. */
export function hastyDealer(seed: string) {
  const dealer = dealerFor(seed);
  return { ...dealer, search: (search) => dealer.search({ ...search, miss: () => 0 }) };
}

export const adviceOn = (match: Match) => match.game.advise!(match.state);

/** A match that is not saved. */
export function matchOf(
  id: GameId,
  seed: string,
  setup = jobs.deal({ game: id, options: OPTIONS[id], seed }),
) {
  return new Match(newSave(id, seed, setup));
}

export function launcherIn(home = scratch(), runner = inProcessRunner) {
  const notices = new Notices();
  return new Launcher(new DiskStorage(join(home, 'games'), notices), runner, notices);
}

/** Dice that give these numbers in turn, and object to any that is out of range or missing. */
export function scripted(...numbers: number[]) {
  return {
    unused: numbers,
    int(min: number, max: number) {
      const next = numbers.shift();
      if (next === undefined || next < min || next > max)
        throw new Error(`Scripted ${next} for ${min}-${max}`);
      return next;
    },
  };
}

/** Plays a game move by move, each with its own scripted dice. */
export class Scenario<T extends GameTypes> {
  state: T['state'];

  constructor(
    readonly game: Game<T>,
    setup: T['setup'],
    ...openingDice: number[]
  ) {
    const start = game.start(setup);
    this.state = game.open(start, scripted(...openingDice)).reduce(game.evolve, start);
  }

  play(move: T['move'], ...numbers: number[]) {
    const dice = scripted(...numbers);
    const events = this.game.decide(this.state, move, dice);
    if (isRefusal(events)) throw new Error(events.refused);
    if (dice.unused.length > 0) throw new Error(`Dice left over: ${dice.unused}`);
    this.state = events.reduce(this.game.evolve, this.state);
    return events;
  }
}

export const send = (ninja: number, section: number) => ({ type: 'send', ninja, section }) as const;

export const inProcessRunner = { run: async (name, input) => runJob(name, input) };

const runOnce = memoize(10_000, (name, input) => JSON.stringify([name, input]), runJob);

/** For tests that draw the same positions at several sizes. */
export const rememberingRunner = { run: async (name, input) => runOnce(name, input) };

export const savesIn = ({ storage: { folder } }) => folder.names().flatMap((name) => folder.open(name) ?? []);

/** A deal written as three rows, such as `1@12/30+archer 0 0 / 0 2@7/22 0 / 0 0 0`. The team is made up with 1/1s. */
export function castle(rows: string, ninjas: string, { belt = 'green', days = 1 } = {}) {
  const cells = rows.split(/ (?:\/ )?/).map((cell) => cell.split('@'));
  const fighters = [...ninjas.split(','), ...WEAK_TEAM.split(',')].slice(0, 6).join();
  return {
    belt,
    days,
    team: team(fighters),
    map: mapOf(...cells.map(([opponents]) => Number(opponents))),
    captains: parseCaptains(cells.flatMap(([, captain]) => captain ?? []).join()),
  };
}

/** What loading has to keep of a frozen save. It may add to a run's events, drop their counters, and turn its tiles into today's. */
export function keptOf(frozen) {
  const json = { ...frozen, format: NEWEST_FORMAT };
  if (json.game !== 'campaign') return json;
  const { castles, team, clans } = json.setup;
  const lasting = (value) =>
    JSON.parse(
      JSON.stringify(value, (key, inner) =>
        ['retries', 'castle', 'attempt'].includes(key) ? undefined : inner,
      ),
    );
  return lasting({
    ...json,
    setup: { castles, team, clans, tiles: json.setup.tiles.map(({ space, name }) => ({ space, name })) },
    turns: json.turns.map(({ events }) => ({ events })),
  });
}

export const fixtureSave = (name: string, format = 1) =>
  openSave(join(FIXTURES, `format-${format}`, `${name}.json`)).save;

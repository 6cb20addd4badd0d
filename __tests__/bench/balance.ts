// Plays seeded games through the real engine and prints win rates. Usage: npm run balance -- [deals] [rows]
import { BELTS } from '#engine/belts.js';
import { loadMap } from '#engine/games/battle/content/maps.js';
import { dealOdds, oddsByPolicy } from '#engine/games/tactics/sensei/advice.js';
import { greedy, planner } from '#engine/games/tactics/sensei/policies.js';
import { range, sum } from '#engine/util/lists.js';
import { jobs } from '#play/jobs/jobs.js';
import { adviceOn, matchOf } from '../support/games.js';
import {
  greedyPlayer,
  playOut,
  policyPlayer,
  randomPlayer,
  rivalsPlayer,
  senseiPlayer,
  type Player,
} from '../support/players.js';
import { measureLord, measurePairs, measureRun } from './lanterns.js';
import { inParallel } from './parallel.js';

const [DEALS = '100', ONLY = ''] = process.argv.slice(2);
const PLAYERS = {
  Random: randomPlayer,
  Greedy: greedyPlayer,
  Planner: policyPlayer(planner),
  Sensei: senseiPlayer,
};

interface Row {
  name: string;
  deals: number;
  /** Each player's result on one deal, from 0 to 1, and any further figures. */
  measure(seed: string): Record<string, number | number[]>;
}

function played(game, options, players: Record<string, Player> = PLAYERS) {
  return (seed: string) => {
    const setup = jobs.deal({ game, options, seed });
    const wins = (player) => Number(playOut(matchOf(game, seed, setup), player).outcome === 'won');
    return Object.fromEntries(Object.entries(players).map(([name, player]) => [name, wins(player)]));
  };
}

/** Only random play has to be played out. The solver gives the others' exact chances. */
function solved(options) {
  return (seed: string) => {
    const setup = jobs.deal({ game: 'tactics', options, seed });
    const Random = Number(playOut(matchOf('tactics', seed, setup), randomPlayer).outcome === 'won');
    return {
      Random,
      Greedy: oddsByPolicy(setup, greedy),
      Planner: oddsByPolicy(setup, planner),
      Sensei: dealOdds(setup),
    };
  };
}

/** One rival against others of another belt, in each seat in turn, on the same deal. A tie is shared. */
function raced(belt, others, players: number) {
  return (seed: string) => {
    const setup = jobs.deal({ game: 'race', options: { names: Array(players).fill('') }, seed });
    // Sensei's games are the slow ones.
    const shares = range((belt === 'black' ? 2 : 8) * players).map((game) => {
      const seat = game % players;
      const match = playOut(
        matchOf('race', `${seed} ${game}`, setup),
        rivalsPlayer(Array(players).fill(others).with(seat, belt)),
      );
      return adviceOn(match).bySeat[seat];
    });
    return sum(shares) / shares.length;
  };
}

const DUELS = [
  ...[2, 4].flatMap((players) => BELTS.slice(1).map((belt, below) => [belt, BELTS[below], players])),
  ['black', 'white', 2],
  ['black', 'green', 2],
];

/** All the duels of one deal are played together, so that its board is solved once. */
const rivalsOn = (seed: string) =>
  Object.fromEntries(
    DUELS.map(([belt, others, players]) => [
      `race ${belt} against ${players - 1} ${others}`,
      raced(belt, others, players)(seed),
    ]),
  );

const deals = Number(DEALS);
const map = loadMap('contested-valley');
const ROWS: Row[] = [
  {
    name: 'Ninja Quest',
    deals: 5 * deals,
    measure: played('quest', { map }, { Random: randomPlayer, Greedy: greedyPlayer, Sensei: senseiPlayer }),
  },
  ...BELTS.map((belt) => ({
    name: `Tactics, ${belt}`,
    deals,
    measure: solved(belt === 'white' ? { map } : { belt }),
  })),
  ...BELTS.map((belt) => ({
    name: `The Shadow Road, ${belt}`,
    deals,
    measure: (seed) => measureRun(seed, { belt }),
  })),
  {
    name: 'The Shadow Road, ninth dan',
    deals,
    measure: (seed) => measureRun(seed, { belt: 'black', dan: 9 }, true),
  },
  { name: 'Lords, black', deals, measure: measureLord },
  { name: 'Pairs', deals, measure: measurePairs },
  { name: 'Rivals', deals, measure: rivalsOn },
].filter(({ name }) => new RegExp(ONLY).test(name));

function rate(results: number[]) {
  const mean = sum(results) / results.length;
  const variance = sum(results.map((result) => (result - mean) ** 2)) / results.length;
  return `${(100 * mean).toFixed(0)}% ± ${(100 * Math.sqrt(variance / results.length)).toFixed(0)}`;
}

const tasks = ROWS.flatMap((row) => range(row.deals).map((index) => ({ row, seed: `balance-${index}` })));
const results = await inParallel(
  tasks.map(
    ({ row, seed }) =>
      () =>
        row.measure(seed),
  ),
);

console.log(
  `Win rate ± one standard error.\n\n| Game | Deals | ${Object.keys(PLAYERS).join(' | ')} |\n${'| --- '.repeat(6)}|`,
);
const resultsOf = (row: Row) => results.filter((_, index) => tasks[index].row === row);
const rateOf = (key: string, among: Record<string, number>[]) => {
  const found = among.flatMap((result) => result[key] ?? []);
  return found.length > 0 ? rate(found) : '';
};
for (const row of ROWS.filter((row) => 'Sensei' in resultsOf(row)[0])) {
  console.log(
    `| ${row.name} | ${row.deals} | ${Object.keys(PLAYERS)
      .map((player) => rateOf(player, resultsOf(row)))
      .join(' | ')} |`,
  );
}

console.log('');
for (const row of ROWS) {
  const figures = new Set(
    resultsOf(row)
      .flatMap(Object.keys)
      .filter((key) => /^[A-Z]\w* /.test(key)),
  );
  for (const key of figures) console.log(`${row.name}. ${key}: ${rateOf(key, resultsOf(row))}`);
}
const keys = [...new Set(results.flatMap(Object.keys))].sort();
for (const [kind, heading] of [
  ['race', 'A rival wins Lantern Race'],
  ['pair', 'Hundredths of a lantern saved at a castle'],
  ['offer', 'Sensei takes a prize, of the times it is offered'],
]) {
  const rates = keys
    .filter((key) => key.startsWith(`${kind} `))
    .map((key) => `${key.slice(kind.length + 1)} ${rateOf(key, results)}`);
  if (rates.length > 0) console.log(`\n${heading}: ${rates.join(', ')}.`);
}

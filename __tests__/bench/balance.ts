// Plays seeded games through the real engine and prints win rates. Usage: npm run balance -- [deals] [rows]
import { BELTS } from '../../src/engine/belts.js';
import { loadMap } from '../../src/engine/content/maps.js';
import { dealOdds, oddsByPolicy } from '../../src/engine/games/tactics/sensei/advice.js';
import { greedy, planner } from '../../src/engine/games/tactics/sensei/policies.js';
import { range, sum } from '../../src/engine/util/lists.js';
import { jobs } from '../../src/play/jobs/jobs.js';
import { matchOf } from '../support/games.js';
import {
  greedyPlayer,
  playOut,
  policyPlayer,
  randomPlayer,
  senseiPlayer,
  type Player,
} from '../support/players.js';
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
  /** Each player's result on one deal, from 0 to 1. */
  measure(seed: string): Record<string, number>;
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
    deals: 2 * deals,
    measure: solved(belt === 'white' ? { map } : { belt }),
  })),
  { name: 'The Shadow Road, white', deals, measure: played('campaign', { hard: false }) },
].filter(({ name }) => name.includes(ONLY));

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
for (const row of ROWS) {
  const own = results.filter((_, index) => tasks[index].row === row);
  const rates = Object.keys(PLAYERS).map((player) =>
    player in own[0] ? rate(own.map((result) => result[player])) : '',
  );
  console.log(`| ${row.name} | ${row.deals} | ${rates.join(' | ')} |`);
}

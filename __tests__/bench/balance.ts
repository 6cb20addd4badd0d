// Plays seeded games through the real engine and prints win rates. Usage: npm run balance -- [games] [runs]
import { loadMap } from '../../src/engine/content/maps.js';
import { games } from '../../src/engine/games/list.js';
import { range, sum } from '../../src/engine/util/lists.js';
import { jobs } from '../../src/play/jobs/jobs.js';
import { mapOf, matchOf, OPTIONS } from '../support/games.js';
import { greedyPlayer, playOut, randomPlayer, senseiPlayer, type Player } from '../support/players.js';

const [GAMES = 1000, RUNS = 300] = process.argv.slice(2).map(Number);

/** How much rode on each choice that Sensei met on the road, and whether greed would have chosen the same. */
const choices = { dice: [], tile: [] };

const watchedSensei: Player = (match, random) => {
  const advice = games.campaign.advise!(match.state);
  const chances = advice.choices.map((choice) => choice.chance!);
  const { move } = advice.choices[0];
  if (chances.length > 1) {
    const isObvious = JSON.stringify(greedyPlayer(match, random)) === JSON.stringify(move);
    choices[match.state.step.phase]?.push({ isObvious, stake: Math.max(...chances) - Math.min(...chances) });
  }
  return move;
};

function rate(wins: boolean[]) {
  const share = wins.filter(Boolean).length / wins.length;
  return `${(100 * share).toFixed(1)}% ± ${(100 * Math.sqrt((share * (1 - share)) / wins.length)).toFixed(1)}`;
}

/** Every player meets the same deals. */
function playAll(game, options, count: number, sensei = senseiPlayer) {
  return range(count).map((index) => {
    const seed = `balance-${index}`;
    const setup = jobs.deal({ game, options, seed });
    return [randomPlayer, greedyPlayer, sensei].map((player) => playOut(matchOf(game, seed, setup), player));
  });
}

function report(name: string, deals, isWin = (match) => match.outcome === 'won') {
  const rates = range(3).map((player) => rate(deals.map((matches) => isWin(matches[player]))));
  console.log(`| ${name} | ${deals.length} | ${rates.join(' | ')} |`);
}

console.log(
  'Win rate ± one standard error.\n\n| Game | Deals | Random | Greedy | Sensei |\n| --- | --- | --- | --- | --- |',
);
const map = loadMap('contested-valley');
report('Ninja Quest, Contested Valley', playAll('quest', { map }, GAMES));
report('Tactics, Contested Valley', playAll('tactics', { map, days: 2 }, GAMES));
report('Tactics, 1 1 1 2 2 3 3 4', playAll('tactics', { map: mapOf(1, 1, 1, 2, 2, 3, 3, 4), days: 2 }, RUNS));

const runs = playAll('campaign', OPTIONS.campaign, RUNS, watchedSensei);
report('The Shadow Road', runs);
// No player's choices depend on having a retry, so a hard run is the same run cut short at its first loss.
report('The Shadow Road, hard', runs, (match) => match.outcome === 'won' && match.state.retries === 1);

console.log(
  '\n| Choice | Met | Greedy agrees with Sensei | Mean stake | Stake under 1 point |\n| --- | --- | --- | --- | --- |',
);
for (const [kind, met] of Object.entries(choices)) {
  const stake = (100 * sum(met.map((choice) => choice.stake))) / met.length;
  console.log(
    `| ${kind} | ${met.length} | ${rate(met.map((choice) => choice.isObvious))} | ${stake.toFixed(1)} points | ${rate(met.map((choice) => choice.stake < 0.01))} |`,
  );
}

// Walks a white-belt road through the real engine. Each castle is solved, not fought, which gives the exact chance
// of the run from one walk: a battle leaves the team as it was, so only its result matters to the road.
import { campaign } from '../../src/engine/games/campaign/campaign.js';
import { isLastLeg } from '../../src/engine/games/campaign/road.js';
import { battleAhead } from '../../src/engine/games/campaign/rules/castles.js';
import { unprompted } from '../../src/engine/games/campaign/rules/decide.js';
import { dealOdds, oddsByPolicy } from '../../src/engine/games/tactics/sensei/advice.js';
import { greedy, planner } from '../../src/engine/games/tactics/sensei/policies.js';
import { randomFor } from '../../src/engine/luck/random.js';

const SOLVERS = {
  Sensei: dealOdds,
  Planner: (setup) => oddsByPolicy(setup, planner),
  Greedy: (setup) => oddsByPolicy(setup, greedy),
};

/** The chance of taking every castle, with the retries that the run had gained by each. */
function chanceOfRun([castle, ...later], used = 0) {
  if (!castle) return 1;
  const retry = used < castle.retries ? chanceOfRun([castle, ...later], used + 1) : 0;
  return castle.chance * chanceOfRun(later, used) + (1 - castle.chance) * retry;
}

export function walk(setup, seed: string, choose, fighters: (keyof typeof SOLVERS)[]) {
  const random = randomFor(seed, 'walk');
  const apply = (run, move) => campaign.decide(run, move, random).reduce(campaign.evolve, run);
  let run = campaign.start(setup);
  run = campaign.open(run, random).reduce(campaign.evolve, run);
  const castles = [];
  for (let moves = 0; ; moves++) {
    if (run.step.phase === 'gate') {
      const battle = battleAhead(run);
      castles.push({
        retries: run.retries,
        ...Object.fromEntries(fighters.map((name) => [name, SOLVERS[name](battle)])),
      });
      if (isLastLeg(run)) break;
      run = campaign.evolve(run, { type: 'legStarted', rider: run.space, prizes: [] });
      run = unprompted(run, random).reduce(campaign.evolve, run);
      continue;
    }
    const move = choose(
      { state: run, save: { game: 'campaign' }, game: campaign },
      randomFor(seed, `choice ${moves}`),
    );

    run = apply(run, move);
  }
  const chances = fighters.map((name) => [
    name,
    chanceOfRun(castles.map((castle) => ({ ...castle, chance: castle[name] }))),
  ]);
  return {
    chances: Object.fromEntries(chances),
  };
}

import { isUntouched } from '#engine/games/battle/queries.js';
import { campaign } from '#engine/games/campaign/campaign.js';
import { CASTLE_BATTLE } from '#engine/games/campaign/lens.js';
import { battleInPlay, isLastLeg } from '#engine/games/campaign/road.js';
import { battleAhead } from '#engine/games/campaign/rules/castles.js';
import { legalRunMoves } from '#engine/games/campaign/rules/decide.js';
import { afterRoadMove } from '#engine/games/campaign/rules/walk.js';
import { forecastAfter, weighRoad } from '#engine/games/campaign/sensei/advice.js';
import { parAhead, settledRun, worthBeyond } from '#engine/games/campaign/sensei/outlook.js';
import { bestMoves, parOf } from '#engine/games/tactics/sensei/advice.js';
import { planner } from '#engine/games/tactics/sensei/policies.js';
import { randomFor } from '#engine/luck/random.js';
import { jobs } from '#play/jobs/jobs.js';
import { greedyPlayer, policyPlayer, wildPlayer, type Player } from '../support/players.js';

// Plays whole runs with lanterns through the real engine, and takes the measure of their choices.

/** In lanterns. */
const MATTERS = 0.1;

export const senseiOnRoad: Player = ({ state }) => weighRoad(state)[0].move;
export const senseiInBattle: Player = ({ state }) =>
  CASTLE_BATTLE.wrap(bestMoves(state.step.battle).choices[0].move);

/** Road and battles have dice of their own, so that two players meet the same rolls for as long as they agree. */
export function playRun(setup, seed: string, onRoad: Player, inBattle: Player, watch?: (run, move) => void) {
  let run = campaign.start(setup);
  while (!campaign.outcome(run)) {
    const battle = battleInPlay(run);
    const place = `${run.space} ${run.step.phase} ${run.rerolls} ${battle?.day} ${battle?.sent.length}`;
    const move = (battle ? inBattle : onRoad)(
      { state: run, save: { game: 'campaign' }, game: campaign },
      randomFor(seed, `choice ${place}`),
    );
    watch?.(run, move);
    run = campaign.decide(run, move, randomFor(seed, place)).reduce(campaign.evolve, run);
  }
  return run;
}

const won = (run) => Number(campaign.outcome(run) === 'won');
const isAtGate = (run) => battleInPlay(run) && isUntouched(run.step.battle);
/** Not held down by the lanterns that are left. */
const fullPar = (run) => parOf({ ...battleAhead(run), stakes: undefined });

/** Every figure is a list of noughts and ones. */
export function measureRun(seed: string, options, isBrief = false): Record<string, number[]> {
  const setup = jobs.deal({ game: 'campaign', options: { hard: false, ...options }, seed });
  const figures = {};
  const note = (name: string, value) => (figures[name] ??= []).push(Number(value));

  function watchDice(run) {
    const dice = legalRunMoves(run).filter(({ type }) => type === 'takeDie');
    const pars = dice.map((die) => forecastAfter(run, die).par);
    note('Rolls that raise par by over 1.5 with either die', Math.min(...pars) - parAhead(run) > 1.5);
    if (dice.length < 2) return;

    const [first, second] = dice.map((die) => worthBeyond(settledRun(afterRoadMove(run, die))));
    const gap = pars[0] - pars[1];
    note('Die choices that matter', Math.abs(gap) >= MATTERS || Math.abs(first - second) >= MATTERS);
    const forRun = weighRoad(run).find((choice) => choice.move.type === 'takeDie').move;
    note(
      'Die choices that are torn',
      Math.abs(gap) >= MATTERS / 2 && forRun.face !== dice[Number(gap > 0)].face,
    );
  }

  const bySensei = playRun(setup, seed, senseiOnRoad, senseiInBattle, (run, move) => {
    if (isAtGate(run) && !isLastLeg(run)) note('Gates under 0.05, by Sensei', fullPar(run) < 0.05);
    if (run.step.phase === 'dice' && !isBrief) watchDice(run);
    if (run.step.phase === 'prize')
      run.step.offers.forEach(
        ({ boon }, option) =>
          (boon.art ?? boon.relic) && note(`offer ${boon.art ?? boon.relic}`, option === move.option),
      );
  });
  note('Sensei', won(bySensei));

  if (isBrief) return figures;

  note('Planner', won(playRun(setup, seed, senseiOnRoad, policyPlayer(planner))));
  note('Greedy', won(playRun(setup, seed, greedyPlayer, greedyPlayer)));
  const careless = playRun(setup, seed, wildPlayer, senseiInBattle, (run) => {
    if (isAtGate(run)) note('Gates over 2.5, at random', fullPar(run) > 2.5);
  });
  note('Runs that end at the first castle, at random', careless.leg === 0);
  note('Runs won, at random', won(careless));
  return figures;
}

/** How the lord's gate looks to someone who fights perfectly, but makes one road choice in three at random. */
export function measureLord(seed: string): Record<string, number> {
  const setup = jobs.deal({ game: 'campaign', options: { belt: 'black', hard: false }, seed });
  const human: Player = (match, random) =>
    (random.int(1, 3) === 1 ? wildPlayer : senseiOnRoad)(match, random);
  let figures = {};
  playRun(setup, seed, human, senseiInBattle, (run) => {
    if (!isAtGate(run) || !isLastLeg(run)) return;
    const isFree = parAhead(run) < 0.05;
    const isHopeless = parAhead(run) > 0.95 * run.lanterns;
    figures = {
      'Gates with nothing at stake': Number(isFree),
      'Gates with under one chance in twenty': Number(isHopeless),
      'Gates in between': Number(!isFree && !isHopeless),
    };
  });
  return figures;
}

const PAIRS = [
  ['powder', 'needle'],
  ['powder', 'beacon'],
  ['powder', 'screen'],
  ['mask', 'needle'],
  ['mask', 'screen'],
  ['mask', 'beacon'],
];

/** What two relics take off par, apart and together, for a clan as it sets out, at a fourth castle of black belt. */
export function measurePairs(seed: string): Record<string, number> {
  const { clans, castles } = jobs.deal({ game: 'campaign', options: { belt: 'black', hard: false }, seed });
  const { map, captains, days, rule } = castles[6];
  const parWith = (...relics) =>
    parOf({ map, captains, days, belt: 'black', team: clans[0].team, effects: [rule, ...relics] });
  return Object.fromEntries(
    PAIRS.flatMap(([a, b]) => [
      [`pair ${a} and ${b}, apart`, 2 * parWith() - parWith(a) - parWith(b)],
      [`pair ${a} and ${b}, together`, parWith() - parWith(a, b)],
      [`pair ${a} and ${b}, the difference`, parWith(a) + parWith(b) - parWith() - parWith(a, b)],
    ]),
  );
}

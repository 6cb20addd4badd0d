import { isRefusal, type Refusal } from '#engine/game.js';
import type { Battle, BattleEvent } from '#engine/games/battle/model.js';
import { isDoomed, lanternsLost } from '#engine/games/battle/queries.js';
import { decideBattle, legalBattleMoves, openBattle } from '#engine/games/battle/rules.js';
import { startTactics } from '#engine/games/tactics/stronghold.js';
import { drawFortune } from '#engine/luck/fortune.js';
import type { Random } from '#engine/luck/random.js';
import { range } from '#engine/util/lists.js';
import type { CampaignEvent } from '../events.js';
import { evolveRun } from '../evolve.js';
import { CASTLE_BATTLE } from '../lens.js';
import type { CampaignMove, Giving, Run } from '../model.js';
import {
  canReroll,
  castleAhead,
  gateOf,
  hasDice,
  isDilemma,
  isGoodTile,
  isLastLeg,
  optionCount,
} from '../road.js';
import type { Tile } from '../setup.js';
import { afterBoon, afterTolls, barTo, choose, hasCost } from './boons.js';
import { battleAhead, effectsAt } from './castles.js';
import { areDiceAlike, facesOnOffer, hasRerollLeft, riderStart, rollDice } from './dice.js';
import { campOffers, prizesAhead } from './offers.js';
import { relicsWorking, walk } from './walk.js';

type Decision = CampaignEvent[] | Refusal;

/** No line is told twice while there are others. */
function lineFor(run: Run, tile: Tile, random: Random): string {
  if (tile.line !== undefined) return tile.line;
  const untold = (lines: string[]): string[] => {
    const fresh = lines.filter((line) => !run.told.includes(line));
    return fresh.length > 0 ? fresh : lines;
  };
  return drawFortune({ good: untold(run.good), bad: untold(run.bad) }, isGoodTile(tile), random);
}

function takeDie(run: Run, dice: [number, number], face: number, random: Random): Decision {
  if (!dice.includes(face)) return { refused: `The dice show ${dice.join(' and ')}. Take one of those.` };
  return walk(run, dice, face, (tile) => lineFor(run, tile, random));
}

function give({ team }: Run, { boon, takers }: Giving, id: number): Decision {
  const ninja = team.at(id - 1);
  if (ninja && takers.includes(id)) return [{ type: 'tileTaken', ninja: afterBoon(ninja, boon) }];
  const bar = ninja && barTo(ninja, boon);
  const cause =
    bar === 'performance' || bar === 'ability' ? `has too little ${bar} to lose` : 'cannot take that';
  return { refused: `Ninja ${id} ${cause}. Choose another.` };
}

function inBattle(events: BattleEvent[]): CampaignEvent[] {
  return events.map((event) => ({ type: 'battle', event }));
}

function startBattle(run: Run): CampaignEvent[] {
  const setup = battleAhead(run);
  const effects = effectsAt(run, castleAhead(run));
  return [
    { type: 'battleStarted', effects, stakes: setup.stakes },
    ...inBattle(openBattle(startTactics(setup))),
  ];
}

/** A reroll is no choice on the last space, from which every die reaches the gate. */
function roll(run: Run, random: Random): CampaignEvent {
  const dice = rollDice(random);
  const mayReroll = hasRerollLeft(run) && run.space + 1 < gateOf(run);
  return { type: 'diceRolled', dice, mayReroll, isForced: !mayReroll && areDiceAlike(run, dice) };
}

/** Nothing is offered beside the prizes, unless every one of them has a price. */
export function startLeg(run: Run, isWhole: boolean): CampaignEvent {
  const prizes = prizesAhead(run, isWhole);
  const offers = prizes.flatMap((place) => castleAhead(run).prize?.offers[place] ?? []);
  return {
    type: 'legStarted',
    rider: riderStart(run, run.leg + 1),
    prizes,
    mayDecline: offers.every(({ boon }) => hasCost(boon)),
    ...(run.owed.length > 0 && { changes: { team: afterTolls(run.team, run.owed), owed: [] } }),
  };
}

/** What a battle that has ended leads to. */
function reckoning(run: Run, battle: Battle): CampaignEvent[] {
  const lost = lanternsLost(battle);
  const events: CampaignEvent[] =
    lost > 0
      ? [{ type: 'lanternsOut', left: run.lanterns - lost }]
      : relicsWorking(run, 'relights', (lanterns) => ({ lanterns }));
  const after = events.reduce(evolveRun, run);
  if (after.lanterns === 0) return [...events, { type: 'runEnded', result: 'lost' }];
  return [...events, isLastLeg(run) ? { type: 'runEnded', result: 'won' } : startLeg(after, lost === 0)];
}

function nextUnasked(run: Run, random: Random): Decision {
  const { step } = run;
  switch (step.phase) {
    case 'rolling':
      if (hasDice(run, run.leg)) return [roll(run, random)];
      return [run.hasCamped ? { type: 'gateReached' } : { type: 'campMade', offers: campOffers(run) }];
    case 'dice':
      return step.isForced ? takeDie(run, step.dice, facesOnOffer(run, step.dice)[0], random) : [];
    case 'tile':
      if (step.takers.length === 0) return [{ type: 'tilePassed' }];
      return step.takers.length === 1 ? give(run, step, step.takers[0]) : [];
    case 'gate':
      return startBattle(run);
    case 'battle':
      if (step.battle.result) return reckoning(run, step.battle);
      return isDoomed(step.battle) ? inBattle(openBattle(step.battle)) : [];
    default:
      return [];
  }
}

/** All that a position leads to with no move, up to the next question or the end of the run. */
export function unprompted(run: Run, random: Random): CampaignEvent[] {
  const events = nextUnasked(run, random);
  return isRefusal(events) || events.length === 0
    ? []
    : [...events, ...unprompted(events.reduce(evolveRun, run), random)];
}

/** Whether the run has stopped with nothing to choose. */
export function asksNothing({ step }: Run): boolean {
  return (
    step.phase === 'gate' ||
    (step.phase === 'battle' && (step.battle.result !== undefined || isDoomed(step.battle)))
  );
}

function answer(run: Run, move: CampaignMove, random: Random): Decision {
  const { step } = run;
  if (isDilemma(step) && move.type === 'choose' && move.option < optionCount(step))
    return [choose(run, move.option)];
  if (step.phase === 'dice' && move.type === 'takeDie') return takeDie(run, step.dice, move.face, random);
  if (move.type === 'reroll' && canReroll(run)) return [{ type: 'rerolled' }];
  if (step.phase === 'tile' && move.type === 'giveTile') return give(run, step, move.ninja);
  if (asksNothing(run) && move.type === 'goOn') return [];
  if (!asksNothing(run) && step.phase === 'battle' && move.type === 'fight') {
    const decision = decideBattle(step.battle, move.move, random);
    return isRefusal(decision) ? decision : inBattle(decision);
  }
  return { refused: 'That move cannot be played now.' };
}

export function decideRun(run: Run, move: CampaignMove, random: Random): Decision {
  const events = answer(run, move, random);
  return isRefusal(events) ? events : [...events, ...unprompted(events.reduce(evolveRun, run), random)];
}

export function legalRunMoves(run: Run): CampaignMove[] {
  const { step } = run;
  if (asksNothing(run)) return [{ type: 'goOn' }];
  if (isDilemma(step)) return range(optionCount(step)).map((option) => ({ type: 'choose', option }));
  switch (step.phase) {
    case 'dice':
      return [
        ...facesOnOffer(run, step.dice).map((face): CampaignMove => ({ type: 'takeDie', face })),
        ...(canReroll(run) ? [{ type: 'reroll' } as const] : []),
      ];
    case 'tile':
      return step.takers.map((ninja) => ({ type: 'giveTile', ninja }));
    case 'battle':
      return legalBattleMoves(step.battle).map(CASTLE_BATTLE.wrap);
    default:
      return [];
  }
}

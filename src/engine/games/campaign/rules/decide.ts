import { isRefusal, type Refusal } from '../../../game.js';
import { drawFortune } from '../../../luck/fortune.js';
import type { Random } from '../../../luck/random.js';
import { range } from '../../../util/lists.js';
import type { Battle, BattleEvent } from '../../battle/model.js';
import { lanternsLost } from '../../battle/queries.js';
import { decideBattle, legalBattleMoves, openBattle } from '../../battle/rules.js';
import { startTactics } from '../../tactics/stronghold.js';
import type { CampaignEvent } from '../events.js';
import { evolveRun } from '../evolve.js';
import { CASTLE_BATTLE } from '../lens.js';
import type { CampaignMove, Giving, Run } from '../model.js';
import { canReroll, castleAhead, gateOf, isDilemma, isGoodTile, isLastLeg, optionCount } from '../road.js';
import type { Tile } from '../setup.js';
import { afterBoon, barTo, choose } from './boons.js';
import { battleAhead, effectsAt } from './castles.js';
import { areDiceAlike, facesOnOffer, hasRerollLeft, riderStart, rollDice } from './dice.js';
import { prizesAhead } from './offers.js';
import { relicsWorking, walk } from './walk.js';

type Decision = CampaignEvent[] | Refusal;

/** Unless the rules allow it, no line is told twice while there are others. */
function lineFor(run: Run, tile: Tile, random: Random): string {
  if ('line' in tile) return tile.line;
  const untold = (lines: string[]): string[] => {
    const fresh = lines.filter((line) => run.rules.repeatsLines || !run.told.includes(line));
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

function inBattle(run: Run, attempt: number, events: BattleEvent[]): CampaignEvent[] {
  return events.map((event) => ({ type: 'battle', castle: run.leg, attempt, event }));
}

function startBattle(run: Run, attempt: number): CampaignEvent[] {
  const effects = effectsAt(run, castleAhead(run));
  return [
    { type: 'battleStarted', castle: run.leg, attempt, effects },
    ...inBattle(run, attempt, openBattle(startTactics(battleAhead(run)))),
  ];
}

/** A reroll is no choice on the last space, from which every die reaches the gate. */
function roll(run: Run, random: Random): CampaignEvent {
  const dice = rollDice(run, random);
  if (!run.rules.asksOnlyChoices) return { type: 'diceRolled', dice, mayReroll: hasRerollLeft(run) };
  const mayReroll = hasRerollLeft(run) && run.space + 1 < gateOf(run);
  return { type: 'diceRolled', dice, mayReroll, isForced: !mayReroll && areDiceAlike(run, dice) };
}

function startLeg(run: Run, isWhole: boolean): CampaignEvent {
  return { type: 'legStarted', rider: riderStart(run, run.leg + 1), prizes: prizesAhead(run, isWhole) };
}

/** What a battle for lanterns leads to. */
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
  const { step, rules } = run;
  switch (step.phase) {
    case 'rolling':
      return [roll(run, random)];
    case 'dice':
      return step.isForced ? takeDie(run, step.dice, facesOnOffer(run, step.dice)[0], random) : [];
    case 'tile':
      if (step.takers.length === 0) return [{ type: 'tilePassed' }];
      return rules.asksOnlyChoices && step.takers.length === 1 ? give(run, step, step.takers[0]) : [];
    case 'gate':
      return rules.asksOnlyChoices ? startBattle(run, 1) : [];
    case 'battle': {
      const { result } = step.battle;
      if (result && rules.hasLanterns) return reckoning(run, step.battle);
      return result && (result === 'won' ? isLastLeg(run) : run.retries === 0)
        ? [{ type: 'runEnded', result }]
        : [];
    }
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

function answer(run: Run, move: CampaignMove, random: Random): Decision {
  const { step } = run;
  if (isDilemma(step) && move.type === 'choose' && move.option < optionCount(step))
    return [choose(run, move.option)];
  if (step.phase === 'dice' && move.type === 'takeDie') return takeDie(run, step.dice, move.face, random);
  if (move.type === 'reroll' && canReroll(run)) return [{ type: 'rerolled' }];
  if (step.phase === 'tile' && move.type === 'giveTile') return give(run, step, move.ninja);
  if (step.phase === 'gate' && move.type === 'attack') return startBattle(run, 1);
  if (step.phase === 'battle') {
    const { battle, attempt } = step;
    if (!battle.result && move.type === 'fight') {
      const decision = decideBattle(battle, move.move, random);
      return isRefusal(decision) ? decision : inBattle(run, attempt, decision);
    }
    if (battle.result === 'won' && move.type === 'march') return [startLeg(run, true)];
    if (battle.result === 'lost' && move.type === 'retry') return startBattle(run, attempt + 1);
    if (battle.result === 'lost' && move.type === 'retire') return [{ type: 'runEnded', result: 'lost' }];
  }
  return { refused: 'That move cannot be played now.' };
}

export function decideRun(run: Run, move: CampaignMove, random: Random): Decision {
  const events = answer(run, move, random);
  return isRefusal(events) ? events : [...events, ...unprompted(events.reduce(evolveRun, run), random)];
}

export function legalRunMoves(run: Run): CampaignMove[] {
  const { step } = run;
  if (isDilemma(step)) return range(optionCount(step)).map((option) => ({ type: 'choose', option }));
  switch (step.phase) {
    case 'dice':
      return [
        ...(run.rules.asksOnlyChoices ? facesOnOffer(run, step.dice) : [...new Set(step.dice)]).map(
          (face): CampaignMove => ({ type: 'takeDie', face }),
        ),
        ...(canReroll(run) ? [{ type: 'reroll' } as const] : []),
      ];
    case 'tile':
      return step.takers.map((ninja) => ({ type: 'giveTile', ninja }));
    case 'gate':
      return [{ type: 'attack' }];
    case 'battle':
      if (step.battle.result === 'won') return [{ type: 'march' }];
      if (step.battle.result === 'lost') return [{ type: 'retry' }, { type: 'retire' }];
      return legalBattleMoves(step.battle).map(CASTLE_BATTLE.wrap);
    default:
      return [];
  }
}

import { isRefusal, type Refusal } from '../../../game.js';
import { rollDie } from '../../../luck/dice.js';
import { drawFortune } from '../../../luck/fortune.js';
import type { Random } from '../../../luck/random.js';
import { range } from '../../../util/lists.js';
import type { BattleEvent } from '../../battle/model.js';
import { battleGame, decideBattle, legalBattleMoves } from '../../battle/rules.js';
import type { CampaignEvent } from '../events.js';
import { evolveRun, onward } from '../evolve.js';
import { CASTLE_BATTLE } from '../lens.js';
import type { CampaignMove, Giving, Run } from '../model.js';
import { canReroll, castleAhead, isDilemma, isLastLeg, optionCount, tileAt } from '../road.js';
import type { Tile } from '../setup.js';
import { afterBoon, barTo, choose, prizesAhead, reachTile } from './boons.js';
import { effectsAt, raiseAlarm } from './castles.js';
import { hasRerollLeft, otherDie, riderStart, stride } from './dice.js';

type Decision = CampaignEvent[] | Refusal;

/** Unless the rules allow it, no line is told twice while there are others. */
function lineFor(run: Run, tile: Tile, random: Random): string {
  if ('line' in tile) return tile.line;
  const untold = (lines: string[]): string[] => {
    const fresh = lines.filter((line) => run.rules.repeatsLines || !run.told.includes(line));
    return fresh.length > 0 ? fresh : lines;
  };
  return drawFortune({ good: untold(run.good), bad: untold(run.bad) }, tile.change > 0, random);
}

function takeDie(run: Run, dice: [number, number], face: number, random: Random): Decision {
  if (!dice.includes(face)) return { refused: `The dice show ${dice.join(' and ')}. Take one of those.` };
  const { space, rider, raisesAlarm } = stride(run, face, otherDie(dice, face));
  const tile = tileAt(run, space);
  return [
    { type: 'advanced', face, space, rider, raisesAlarm },
    ...(raisesAlarm ? [raiseAlarm(run)] : []),
    tile ? reachTile(run, tile, lineFor(run, tile, random)) : { type: 'gateReached' },
  ];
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
    ...inBattle(run, attempt, battleGame.open()),
  ];
}

/** What a position leads to with no move: a boon that nobody can take, the next roll, or the end of the run. */
export function unprompted(run: Run, random: Random): CampaignEvent[] {
  const { step } = run;
  if (step.phase === 'rolling')
    return [{ type: 'diceRolled', dice: [rollDie(random), rollDie(random)], mayReroll: hasRerollLeft(run) }];
  if (step.phase === 'tile' && step.takers.length === 0) {
    return [{ type: 'tilePassed' }, ...unprompted(onward(run), random)];
  }
  const result = step.phase === 'battle' ? step.battle.result : undefined;
  return result && (result === 'won' ? isLastLeg(run) : run.retries === 0)
    ? [{ type: 'runEnded', result }]
    : [];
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
    if (battle.result === 'won' && move.type === 'march')
      return [{ type: 'legStarted', rider: riderStart(run, run.leg + 1), prizes: prizesAhead(run) }];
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
        ...[...new Set(step.dice)].map((face): CampaignMove => ({ type: 'takeDie', face })),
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

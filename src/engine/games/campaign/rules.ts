import { isRefusal, type Refusal } from '../../game.js';
import { rollDie } from '../../luck/dice.js';
import { drawFortune } from '../../luck/fortune.js';
import type { Random } from '../../luck/random.js';
import type { BattleEvent } from '../battle/model.js';
import { ninjaById } from '../battle/queries.js';
import { tactics } from '../tactics/tactics.js';
import { evolveRun } from './evolve.js';
import type { CampaignEvent, CampaignMove, Run, Tile } from './model.js';
import { afterTile, battleAhead, isGoodTile, isLastLeg, otherDie, stride, takersOf, tileAt } from './road.js';

type Decision = CampaignEvent[] | Refusal;

export function rollTwoDice(random: Random): CampaignEvent {
  return { type: 'diceRolled', dice: [rollDie(random), rollDie(random)] };
}

function takeDie(run: Run, dice: [number, number], face: number, random: Random): Decision {
  if (!dice.includes(face)) return { refused: `The dice show ${dice.join(' and ')}. Take one of those.` };
  const { space, rider, raisesAlarm } = stride(run, face, otherDie(dice, face));
  const events: CampaignEvent[] = [{ type: 'advanced', face, space, rider }];
  if (raisesAlarm) events.push({ type: 'alarmRaised' });

  const tile = tileAt(run, space);
  if (!tile) return [...events, { type: 'gateReached' }];
  events.push({ type: 'tileReached', line: drawFortune(run, isGoodTile(tile), random) });
  return takersOf(run.team, tile).length > 0
    ? events
    : [...events, { type: 'tilePassed' }, rollTwoDice(random)];
}

function giveTile(run: Run, tile: Tile, id: number, random: Random): Decision {
  const ninja = ninjaById(run.team, id);
  if (!takersOf(run.team, tile).includes(ninja)) {
    return { refused: `Ninja ${id} has too little ${tile.score} to lose. Choose another.` };
  }
  return [{ type: 'tileTaken', ninja: afterTile(ninja, tile) }, rollTwoDice(random)];
}

function inBattle(run: Run, attempt: number, events: BattleEvent[]): CampaignEvent[] {
  return events.map((event) => ({ type: 'battle', castle: run.leg, attempt, event }));
}

function startBattle(run: Run, attempt: number, random: Random): CampaignEvent[] {
  const opening = tactics.open(tactics.start(battleAhead(run)), random);
  return [{ type: 'battleStarted', castle: run.leg, attempt }, ...inBattle(run, attempt, opening)];
}

/** Adds the end of the run when a battle leaves no way on. */
function closeTurn(run: Run, events: CampaignEvent[]): CampaignEvent[] {
  const { step } = events.reduce(evolveRun, run);
  const result = step.phase === 'battle' ? step.battle.result : undefined;
  const endsRun = result === 'won' ? isLastLeg(run) : run.retries === 0;
  return result && endsRun ? [...events, { type: 'runEnded', result }] : events;
}

export function decideRun(run: Run, move: CampaignMove, random: Random): Decision {
  const { step } = run;
  if (step.phase === 'dice' && move.type === 'takeDie') return takeDie(run, step.dice, move.face, random);
  if (step.phase === 'tile' && move.type === 'giveTile') return giveTile(run, step.tile, move.ninja, random);
  if (step.phase === 'gate' && move.type === 'attack') return startBattle(run, 1, random);
  if (step.phase === 'battle') {
    const { battle, attempt } = step;
    if (!battle.result && move.type === 'fight') {
      const decision = tactics.decide(battle, move.move, random);
      return isRefusal(decision) ? decision : closeTurn(run, inBattle(run, attempt, decision));
    }
    if (battle.result === 'won' && move.type === 'march')
      return [{ type: 'legStarted' }, rollTwoDice(random)];
    if (battle.result === 'lost' && move.type === 'retry') return startBattle(run, attempt + 1, random);
    if (battle.result === 'lost' && move.type === 'retire') return [{ type: 'runEnded', result: 'lost' }];
  }
  return { refused: 'That move cannot be played now.' };
}

export function legalRunMoves({ step, team }: Run): CampaignMove[] {
  switch (step.phase) {
    case 'dice':
      return [...new Set(step.dice)].map((face) => ({ type: 'takeDie', face }));
    case 'tile':
      return takersOf(team, step.tile).map(({ id }) => ({ type: 'giveTile', ninja: id }));
    case 'gate':
      return [{ type: 'attack' }];
    case 'battle':
      if (step.battle.result === 'won') return [{ type: 'march' }];
      if (step.battle.result === 'lost') return [{ type: 'retry' }, { type: 'retire' }];
      return tactics.legalMoves(step.battle).map((move) => ({ type: 'fight', move }));
    default:
      return [];
  }
}

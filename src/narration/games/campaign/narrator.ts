import type { Advice } from '../../../engine/advice.js';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import { adviceThrough } from '../../../engine/games/battle/lens.js';
import { ninjaById } from '../../../engine/games/battle/queries.js';
import type {
  CampaignEvent,
  CampaignMove,
  CampaignTypes,
  Run,
  Tile,
} from '../../../engine/games/campaign/model.js';
import {
  battleInPlay,
  CASTLE_BATTLE,
  castleAhead,
  isGoodTile,
  otherDie,
  stride,
  tileAt,
} from '../../../engine/games/campaign/road.js';
import { legalRunMoves } from '../../../engine/games/campaign/rules.js';
import type { Result } from '../../../engine/util/schemas.js';
import { tellFortune } from '../../fortune.js';
import type { Line, Narrator } from '../../narrator.js';
import { capitalized, percent, percentPair, signed } from '../../words.js';
import { describeMove, ninjaName } from '../battle/names.js';
import { battleReason } from '../battle/reason.js';
import { tacticsNarrator } from '../tactics/narrator.js';
import { runReviewSummary } from './summary.js';

export function tileEffect({ change, score }: Tile): string {
  return `${signed(change)} ${score}`;
}

export function runEnding(result: Result): string {
  return result === 'won' ? 'The Shadow Road is yours.' : 'The road ends here.';
}

export function battleVerdict(run: Run, result: Result): string {
  const { map, school } = castleAhead(run);
  return result === 'won'
    ? `${map.name} is yours, and ${school} scatters.`
    : `${capitalized(school)} holds ${map.name}.`;
}

/** What becomes of the rider on a turn when he raises no alarm. */
export function riderNews(run: Run, space: number): string {
  if (tileAt(run, space)) return `reaches ${space}`;
  return run.alarms > 0 ? 'warns no more' : 'is too late';
}

/** Where taking a die leads: for you, then for the rider. */
export function dieConsequences(
  run: Run,
  dice: [number, number],
  face: number,
): [you: string, rider: string] {
  const { space, rider, raisesAlarm } = stride(run, face, otherDie(dice, face));
  const tile = tileAt(run, space);
  const you = tile ? `You reach ${space}: ${tile.name}, ${tileEffect(tile)}.` : 'You reach the castle.';
  if (raisesAlarm) return [you, `The rider warns the castle: captains +${run.alarm} performance.`];
  return [you, `The rider ${riderNews(run, rider)}.`];
}

function tell(event: CampaignEvent, before: Run, after: Run): Line[] {
  const { map, school, story } = castleAhead(after);
  switch (event.type) {
    case 'diceRolled':
      return [{ text: `The dice show ${event.dice.join(' and ')}.`, mood: 'notable' }];
    case 'advanced':
      return [
        {
          text: `You take the ${event.face} and reach space ${event.space}. The rider is on ${event.rider}.`,
        },
      ];
    case 'alarmRaised':
      return [
        { text: `The rider warns ${map.name}. Its captains gain ${after.alarm} performance.`, mood: 'bad' },
      ];
    case 'tileReached': {
      if (after.step.phase !== 'tile') return [];
      const { tile } = after.step;
      return [
        ...tellFortune(isGoodTile(tile), event.line),
        { text: `${tile.name}: ${tileEffect(tile)} for one ninja.` },
      ];
    }
    case 'tileTaken': {
      const { id } = event.ninja;
      const scores = [before, after].map((run) => formatFighter(ninjaById(run.team, id)));
      return [
        { text: `Ninja ${id} goes from ${scores.join(' to ')}.`, only: 'plain' },
        { text: `${ninjaName(after, id)} takes it.`, figures: scores, only: 'screen' },
      ];
    }
    case 'tilePassed':
      return [{ text: 'Nobody has that much to lose, so nothing happens.' }];
    case 'gateReached':
      return [{ text: `You stand before ${map.name}, held by ${school}.`, mood: 'notable' }, { text: story }];
    case 'battleStarted':
      return [
        { text: `The battle for ${map.name} begins${event.attempt > 1 ? ' again' : ''}.`, mood: 'notable' },
      ];
    case 'battle': {
      if (before.step.phase !== 'battle' || after.step.phase !== 'battle') return [];
      if (event.event.type !== 'ended')
        return tacticsNarrator.tell(event.event, before.step.battle, after.step.battle);
      const { result } = event.event;
      return [{ text: battleVerdict(after, result), mood: result === 'won' ? 'good' : 'bad' }];
    }
    case 'legStarted':
      return [{ text: `Everyone stands again. The road leads on to ${map.name}.` }];
    case 'runEnded':
      return [{ text: runEnding(event.result), mood: event.result === 'won' ? 'good' : 'bad' }];
  }
}

function answer(move: CampaignMove): string {
  if (move.type === 'takeDie') return String(move.face);
  if (move.type === 'giveTile') return String(move.ninja);
  return move.type === 'fight' ? tacticsNarrator.answer(move.move) : move.type;
}

export function roadQuestion({ step }: Run): string {
  if (step.phase === 'dice') return 'Which die do you take?';
  if (step.phase === 'tile') return `Which ninja takes the ${step.tile.name}?`;
  if (step.phase !== 'battle') return 'Ready to attack?';
  return step.battle.result === 'won' ? 'Ready to march on?' : 'Will you spend your retry?';
}

function prompt(run: Run): string {
  const battle = battleInPlay(run);
  if (battle) return tacticsNarrator.prompt(battle);
  return `${roadQuestion(run)} (${legalRunMoves(run).map(answer).join(', ')}, or hint)`;
}

function reason(run: Run, advice: Advice<CampaignMove>): string {
  const { step } = run;
  const [best, next] = advice.choices;
  const chance = best.chance ?? 0;
  const battle = battleInPlay(run);
  if (battle) return battleReason(battle, adviceThrough(CASTLE_BATTLE, advice));
  if (step.phase !== 'dice' && step.phase !== 'tile')
    return `Best play takes the castle ahead ${percent(chance)} of the time.`;
  if (!next) return `There is no other choice, and the estimate for the castle is ${percent(chance)}.`;

  const [ours, theirs] = percentPair(chance, next.chance ?? 0);
  if (step.phase === 'tile') {
    return `As an estimate, leaving out the road still to come: castle odds of ${ours}, against ${theirs} for the next best ninja.`;
  }
  const lead = chance < (next.chance ?? 0) ? 'It builds the team for later castles, though the' : 'The';
  return `${lead} estimate for this castle is ${ours}, against ${theirs} with the ${answer(next.move)}.`;
}

export const campaignNarrator: Narrator<CampaignTypes> = {
  title: 'The Shadow Road',
  tagline: 'Outrun the rider, take 3 castles',
  duration: '15 min',
  rules: [
    'Lead one team along 25 spaces and take the castles on 8, 16 and 25.',
    'Each turn, take one of two dice; the rider moves by the other. If he reaches the castle first, its captains gain 2 performance each turn until you arrive.',
    'You choose who takes each tile you land on: Dojo +4 performance, Shrine +6 ability, Trap -4 performance, Poison -6 ability. Scores stay from 1 up to 30/40, and changes last.',
    'A castle is a Tactics battle: send each ninja once a day against guards and then a captain, and claim every section in time. Afterwards everyone stands again. You may retry one lost battle, except on hard.',
  ],
  tell,
  prompt,
  answer,
  describe: ({ step }, move) =>
    step.phase === 'battle' && move.type === 'fight' ? describeMove(step.battle, move.move) : undefined,
  reason,
  // A run that was taken over has a new seed, which would deal another road.
  flags: ({ setup, practice }) => (practice ? undefined : setup.retries === 0 ? ['--hard'] : []),
  verdict: runReviewSummary,
};

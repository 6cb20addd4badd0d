import type { Advice } from '../../../engine/advice.js';
import { EFFECTS } from '../../../engine/games/battle/effects/list.js';
import { formatFighter, formatInFull } from '../../../engine/games/battle/fighters.js';
import { adviceThrough } from '../../../engine/games/battle/lens.js';
import type { Ninja } from '../../../engine/games/battle/model.js';
import { ninjaById } from '../../../engine/games/battle/queries.js';
import { isLoss } from '../../../engine/games/campaign/boons.js';
import type {
  CampaignEvent,
  CampaignMove,
  CampaignTypes,
  Dilemma,
  Run,
} from '../../../engine/games/campaign/model.js';
import {
  battleInPlay,
  CASTLE_BATTLE,
  castleAhead,
  castlesOn,
  gateOf,
  isDilemma,
  otherDie,
  stride,
  tileAt,
} from '../../../engine/games/campaign/road.js';
import { legalRunMoves } from '../../../engine/games/campaign/rules.js';
import type { Boon, Tile } from '../../../engine/games/campaign/setup.js';
import type { Result } from '../../../engine/util/schemas.js';
import { tellFortune } from '../../fortune.js';
import type { Line, Narrator, Sentence } from '../../narrator.js';
import { capitalized, percent, percentPair } from '../../words.js';
import { describeMove, nameOf, ninjaName } from '../battle/names.js';
import { battleReason } from '../battle/reason.js';
import { tacticsNarrator } from '../tactics/narrator.js';
import { optionLabels, personalEffect, tileEffect } from './boons.js';
import { runReviewSummary } from './summary.js';

export function runEnding(result: Result): string {
  return result === 'won' ? 'The Shadow Road is yours.' : 'The road ends here.';
}

export function battleVerdict(run: Run, result: Result): string {
  const { map, school } = castleAhead(run);
  return result === 'won'
    ? `${map.name} is yours, and ${school} scatters.`
    : `${capitalized(school)} holds ${map.name}.`;
}

/** Below this, a castle at a fork is as good as the end of the run, which its card cannot show. */
const HOPELESS = 0.05;

/** The one verdict that is given unasked, since that choice cannot be made good. */
export function forkWarning(
  { step }: Run,
  option: number,
  advice?: Advice<CampaignMove>,
): string | undefined {
  const chance = advice?.choices.find(({ move }) => move.type === 'choose' && move.option === option)?.chance;
  const isHopeless = step.phase === 'fork' && typeof chance === 'number' && chance < HOPELESS;
  return isHopeless ? `Your team as it is cannot hope to take ${step.castles[option].map.name}.` : undefined;
}

/** What becomes of the rider on a turn when he raises no alarm. */
export function riderNews(run: Run, space: number): string {
  if (space < gateOf(run)) return `reaches ${space}`;
  return run.alarms > 0 ? 'warns no more' : 'raises no alarm';
}

/** Where taking a die leads: for you, then for the rider. */
export function dieConsequences(
  run: Run,
  dice: [number, number],
  face: number,
): [you: string, rider: string] {
  const { space, rider, raisesAlarm } = stride(run, face, otherDie(dice, face));
  const tile = tileAt(run, space);
  const you = tile ? `You reach ${space}: ${tile.name}, ${tileEffect(run, tile)}.` : 'You reach the castle.';
  if (raisesAlarm) return [you, `The rider warns the castle: captains +${run.alarm} performance.`];
  return [you, `The rider ${riderNews(run, rider)}.`];
}

export const DICE_ALIKE = 'Both dice lead to the same place.';

function tellChoice({ step }: Run, option: number): Sentence[] {
  if (step.phase === 'clan')
    return [{ text: `You lead the ${step.clans[option].name} clan.`, mood: 'notable' }];
  if (step.phase === 'fork')
    return [{ text: `You take the road to ${step.castles[option].map.name}.`, mood: 'notable' }];
  if (!isDilemma(step)) return [];
  const { label, line } = step.offers[option];
  return [
    { text: step.phase === 'prize' ? `Your prize: ${label}.` : `${label}.`, mood: 'notable' },
    ...(line ? [{ text: line }] : []),
  ];
}

function tellTile({ step }: Run, tile?: Tile): Line[] {
  if (step.phase === 'crossroads') return [{ text: `${step.title}.`, mood: 'notable' }, { text: step.line }];
  if (step.phase !== 'tile' || !tile) return [];
  const effect = personalEffect(step.boon);
  return [
    ...('change' in tile
      ? tellFortune(tile.change > 0, step.line)
      : [{ text: step.line, mood: 'good' as const }]),
    ...(effect ? [{ text: `${step.name}: ${effect} for one ninja.` }] : []),
  ];
}

function tellTaken(before: Ninja, after: Ninja): Sentence[] {
  const [was, is] = [before, after].map(nameOf);
  const learned = after.arts?.find((art) => !before.arts?.includes(art));
  const news =
    was !== is
      ? `${was} goes home, and ${is} takes her place.`
      : learned
        ? `${is} learns ${EFFECTS[learned].label}.`
        : `${is} takes it.`;
  return [
    { text: `Ninja ${after.id} goes from ${formatInFull(before)} to ${formatInFull(after)}.`, only: 'plain' },
    { text: news, figures: [...new Set([before, after].map(formatFighter))], only: 'screen' },
  ];
}

export function passedSentence(boon: Boon): string {
  if (personalEffect(boon) === '') return 'Your charm turns it aside.';
  return isLoss(boon)
    ? 'Nobody has that much to lose, so nothing happens.'
    : 'Nobody can take it, so nothing happens.';
}

function tell(event: CampaignEvent, before: Run, after: Run): Line[] {
  const { map, school, story } = castleAhead(after);
  switch (event.type) {
    case 'chosen':
      return tellChoice(before, event.option);
    case 'rerolled':
      return [{ text: 'You throw the dice again.' }];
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
    case 'tileReached':
      return tellTile(after, tileAt(after, after.space));
    case 'tileTaken':
      return tellTaken(ninjaById(before.team, event.ninja.id), event.ninja);
    case 'tilePassed':
      return before.step.phase === 'tile' ? [{ text: passedSentence(before.step.boon) }] : [];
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
      return [
        {
          text: `Everyone stands again.${castlesOn(after, after.leg).length > 1 ? '' : ` The road leads on to ${map.name}.`}`,
        },
      ];
    case 'runEnded':
      return [{ text: runEnding(event.result), mood: event.result === 'won' ? 'good' : 'bad' }];
  }
}

function answer(move: CampaignMove): string {
  if (move.type === 'takeDie') return String(move.face);
  if (move.type === 'choose') return String(move.option + 1);
  if (move.type === 'giveTile') return String(move.ninja);
  return move.type === 'fight' ? tacticsNarrator.answer(move.move) : move.type;
}

const DILEMMAS: Record<Dilemma['phase'], string> = {
  clan: 'Which clan will you lead?',
  fork: 'Which road do you take?',
  prize: 'Which prize do you take?',
  crossroads: 'What do you do?',
};

/** A move on the road in a few words. */
export function describeRoadMove(run: Run, move: CampaignMove): string | undefined {
  const { step } = run;
  if (move.type === 'fight')
    return step.phase === 'battle' ? describeMove(step.battle, move.move) : undefined;
  if (move.type === 'choose') return isDilemma(step) ? optionLabels(step)[move.option] : undefined;
  if (move.type === 'giveTile') return ninjaName(run, move.ninja);
  return move.type === 'takeDie' ? `the ${move.face}` : move.type === 'reroll' ? 'rolling again' : undefined;
}

export function roadQuestion({ step }: Run): string {
  if (isDilemma(step)) return DILEMMAS[step.phase];
  if (step.phase === 'dice') return 'Which die do you take?';
  if (step.phase === 'tile') {
    if (step.boon.recruit) return `Whose place does ${step.name} take?`;
    if (step.boon.art) return `Which ninja learns ${EFFECTS[step.boon.art].label}?`;
    return step.from ? 'Which ninja takes it?' : `Which ninja takes the ${step.name}?`;
  }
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
  if (step.phase === 'gate' || step.phase === 'battle')
    return `Best play takes the castle ahead ${percent(chance)} of the time.`;
  if (!next) return `There is no other choice, and the estimate for the castle is ${percent(chance)}.`;

  const [ours, theirs] = percentPair(chance, next.chance ?? 0);
  const other = describeRoadMove(run, next.move);
  const odds = `castle odds of ${ours}, against ${theirs} for ${other}`;
  if (chance < (next.chance ?? 0))
    return `By my estimate it builds the team for later castles, though it leaves ${odds}.`;
  if (ours === theirs)
    return `The castle odds are ${ours} with ${other} too, but by my estimate this builds the team better.`;
  return `As an estimate: ${odds}.`;
}

export const campaignNarrator: Narrator<CampaignTypes> = {
  title: 'The Shadow Road',
  tagline: 'Outrun the rider, build a team',
  duration: '30 min',
  group: 'Go deeper',
  belts: {
    white: 'The short road: three castles, scores alone',
    green: 'Clans, forks, arts and relics, and a lord',
    brown: 'Stronger captains, and more with roles',
    black: 'Stronger still, and no retry',
  },
  rules: [
    'Lead one team along the road and take every castle on it: three at white belt, and five above.',
    'Each turn, take one of two dice; the rider moves by the other. If he reaches the castle first, its captains gain 2 performance each turn until you arrive.',
    'You choose who takes each tile you land on: Dojo +4 performance, Shrine +6 ability, Trap -4 performance, Poison -6 ability. Scores stay from 1 up to 30/40, and changes last.',
    'A castle is a Tactics battle: send each ninja once a day against guards and then a captain, and claim every section in time. Afterwards everyone stands again. You may retry one lost battle, except on hard or at black belt.',
    "From green belt up you choose a clan, and at each fork a castle, whose school has a rule of its own. Scrolls teach arts, crossroads cost and give, and each castle won yields an art, a relic or a recruit. The last is a lord's.",
  ],
  tell,
  prompt,
  usual: (belt) => ({ belt, hard: false }),
  answer,
  describe: describeRoadMove,
  reason,
  // A run that was taken over has a new seed, which would deal another road.
  flags: ({ setup, practice }) =>
    practice
      ? undefined
      : [...(setup.belt ? ['--belt', setup.belt] : []), ...(setup.retries === 0 ? ['--hard'] : [])],
  verdict: runReviewSummary,
};

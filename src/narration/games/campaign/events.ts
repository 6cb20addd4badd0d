import { EFFECTS } from '#engine/games/battle/effects/list.js';
import { formatFighter, formatInFull } from '#engine/games/battle/fighters.js';
import type { Ninja } from '#engine/games/battle/model.js';
import { isDoomed, movesLeft, ninjaById, unclaimedSections } from '#engine/games/battle/queries.js';
import type { CampaignEvent } from '#engine/games/campaign/events.js';
import type { Run } from '#engine/games/campaign/model.js';
import {
  battleAt,
  castleAhead,
  castlesOn,
  isDilemma,
  isGoodTile,
  NO_PRIZE,
  spaceOnLeg,
  tileAt,
} from '#engine/games/campaign/road.js';
import { afterTolls, isLoss } from '#engine/games/campaign/rules/boons.js';
import type { Boon, Tile } from '#engine/games/campaign/setup.js';
import { startTactics } from '#engine/games/tactics/stronghold.js';
import type { Result } from '#engine/util/schemas.js';
import { tellFortune } from '#narration/fortune.js';
import type { Line, Sentence } from '#narration/narrator.js';
import { capitalized, counted } from '#narration/words.js';
import { nameOf } from '../battle/names.js';
import { tacticsNarrator } from '../tactics/narrator.js';
import { factsOf, factsSentence, personalEffect } from './boons.js';
import { relicBoon } from './choices.js';

export function runEnding(result: Result): string {
  return result === 'won' ? 'The Shadow Road is yours.' : 'The road ends here.';
}

export function battleVerdict(run: Run, result: Result): string {
  const { map, school } = run.castles[run.battles.at(-1)?.castle ?? run.leg];
  if (result === 'won') return `${map.name} is yours, and ${school} scatters.`;
  const { open = 0, claimed = 0, isLordBeaten } = run.battles.at(-1) ?? {};
  if (isLordBeaten)
    return `${capitalized(school)} has fallen, but ${counted(open, 'section holds', 'sections hold')} out.`;
  return `${capitalized(school)} holds ${claimed > 0 ? `${counted(open, 'section')} of ` : ''}${map.name}.`;
}

/** Why the latest battle was lost before its first move, if it was. */
export function doomSentences(run: Run): string[] {
  const last = run.battles.at(-1);
  if (!last) return [];
  const { stakes, castle } = last;
  const lanterns = stakes?.lanterns;
  const battle = startTactics(battleAt(run, run.castles[castle], [], stakes));
  if (!isDoomed(battle)) return [];
  const sections = counted(unclaimedSections(battle).length, 'section');
  const moves = counted(movesLeft({ ...battle, day: 1 }), 'move');
  const cost = battle.stakes
    ? `, and leaving ${lanterns === 1 ? 'one' : lanterns} open puts out the last lantern`
    : '';
  return [`The battle is lost before it begins: the team has only ${moves} for ${sections}${cost}.`];
}

function tellChoice({ step }: Run, option: number): Sentence[] {
  if (step.phase === 'clan')
    return [
      {
        text: `You lead the ${step.clans[option].name} clan.`,
        deed: `chooses the ${step.clans[option].name} clan.`,
        mood: 'notable',
      },
    ];
  if (step.phase === 'fork')
    return [
      {
        text: `You take the road to ${step.castles[option].map.name}.`,
        deed: `takes the road to ${step.castles[option].map.name}.`,
        mood: 'notable',
      },
    ];
  if (!isDilemma(step)) return [];
  const { label, line } = step.offers[option];
  if (label === NO_PRIZE.label)
    return [{ text: 'You take nothing.', deed: 'takes nothing.', mood: 'notable' }];
  return [
    {
      text: step.phase === 'prize' ? `Your prize: ${label}.` : `${label}.`,
      deed: `chooses: ${label}.`,
      mood: 'notable',
    },
    ...(line ? [{ text: line }] : []),
  ];
}

function tellTile(before: Run, { step }: Run, tile?: Tile): Line[] {
  if (step.phase === 'crossroads') return [{ text: `${step.title}.`, mood: 'notable' }, { text: step.line }];
  if (step.phase !== 'tile' || !tile) return [];
  const effect = factsSentence(factsOf(step.boon, before));
  return [
    ...(tile.line ? [{ text: step.line, mood: 'good' as const }] : tellFortune(isGoodTile(tile), step.line)),
    ...(effect ? [{ text: `${step.name}: ${effect}` }] : []),
  ];
}

function tellTaken(before: Ninja, after: Ninja): Sentence[] {
  const [was, is] = [before, after].map(nameOf);
  const learned = after.arts?.find((art) => !before.arts?.includes(art));
  const gain = learned ? `${is} learns ${EFFECTS[learned].label}.` : `${is} takes it.`;
  const news = was === is ? gain : `${was} goes home, and ${is} takes her place.`;
  return [
    { text: `Ninja ${after.id} goes from ${formatInFull(before)} to ${formatInFull(after)}.`, only: 'plain' },
    { text: news, figures: [...new Set([before, after].map(formatFighter))], only: 'screen' },
  ];
}

/** Such a boon has done its work, whether or not anybody takes it. */
function isTrade(boon: Boon): boolean {
  return Boolean(boon.captains || boon.guards) && personalEffect(boon) === '';
}

function passedSentence(boon: Boon): string {
  if (personalEffect(boon) === '') return 'Your charm turns it aside.';
  return isLoss(boon)
    ? 'Nobody has that much to lose, so nothing happens.'
    : 'Nobody can take it, so nothing happens.';
}

function tellTolls(run: Run): Line[] {
  return run.owed.flatMap((toll, index) => {
    const facts = factsOf({ toll }, { ...run, team: afterTolls(run.team, run.owed.slice(0, index)) });
    return facts.length > 0 ? { text: factsSentence(facts), mood: 'bad' } : [];
  });
}

export function lanternsLine({ lanterns }: Run): string {
  return `Lanterns: ${lanterns}`;
}

function goingOutSentence(count: number, isLast: boolean): string {
  if (isLast) return count === 1 ? 'The last lantern goes out.' : `The last ${count} lanterns go out.`;
  return count === 1 ? 'A lantern goes out.' : `${count} lanterns go out.`;
}

export function tellRun(event: CampaignEvent, before: Run, after: Run): Line[] {
  const lines = linesOf(event, before, after);
  return after.lanterns === before.lanterns
    ? lines
    : [...lines, { text: lanternsLine(after), mood: 'notable' }];
}

function linesOf(event: CampaignEvent, before: Run, after: Run): Line[] {
  const { map, school, story } = castleAhead(after);
  switch (event.type) {
    case 'chosen':
      return tellChoice(before, event.option);
    case 'rerolled':
      return [{ text: 'You throw the dice again.', deed: 'throws the dice again.' }];
    case 'diceRolled':
      return [{ text: `The dice show ${event.dice.join(' and ')}.`, mood: 'notable' }];
    case 'advanced': {
      const [space, rider] = [event.space, event.rider].map((each) => spaceOnLeg(after, each));
      return [
        {
          text: `You take the ${event.face} and reach space ${space}. The rider is on ${rider}.`,
          deed: `takes the ${event.face}, to space ${space}. The rider is on ${rider}.`,
        },
      ];
    }
    case 'alarmRaised': {
      const gain = event.captains[0].performance - castleAhead(before).captains[0].performance;
      return [{ text: `The rider warns ${map.name}. Its captains gain ${gain} performance.`, mood: 'bad' }];
    }
    case 'tileReached':
      return tellTile(before, after, tileAt(after, after.space));
    case 'tileTaken':
      return tellTaken(ninjaById(before.team, event.ninja.id), event.ninja);
    case 'tilePassed':
      return before.step.phase === 'tile' && !isTrade(before.step.boon)
        ? [{ text: passedSentence(before.step.boon) }]
        : [];
    case 'relicWorked':
      return [
        {
          text: `${EFFECTS[event.relic].tells} ${factsSentence(factsOf(relicBoon(event.relic), before))}`,
          mood: 'good',
        },
      ];
    case 'lanternsOut':
      return [{ text: goingOutSentence(before.lanterns - event.left, event.left === 0), mood: 'bad' }];
    case 'campMade':
      return [{ text: `You make camp in sight of ${map.name}.`, mood: 'notable' }];
    case 'gateReached':
      return [{ text: `You stand before ${map.name}, held by ${school}.`, mood: 'notable' }, { text: story }];
    case 'battleStarted':
      return [{ text: `The battle for ${map.name} begins.`, mood: 'notable' }];
    case 'battle': {
      if (before.step.phase !== 'battle' || after.step.phase !== 'battle') return [];
      if (event.event.type === 'dayEnded' && isDoomed(before.step.battle)) return [];
      if (event.event.type !== 'ended')
        return tacticsNarrator.tell(event.event, before.step.battle, after.step.battle);
      const { result } = event.event;
      return [...doomSentences(after), battleVerdict(after, result)].map((text) => ({
        text,
        mood: result === 'won' ? 'good' : 'bad',
      }));
    }
    case 'legStarted':
      return [
        ...tellTolls(before),
        {
          text: `Everyone stands again.${castlesOn(after, after.leg).length > 1 ? '' : ` The road leads on to ${map.name}.`}`,
        },
      ];
    case 'runEnded':
      return [{ text: runEnding(event.result), mood: event.result === 'won' ? 'good' : 'bad' }];
  }
}

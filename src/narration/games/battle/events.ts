import { EFFECTS, isTheirs, roleOf, type EffectName } from '#engine/games/battle/effects/list.js';
import type { Fighter } from '#engine/games/battle/fighter.js';
import { sectionName } from '#engine/games/battle/grid.js';
import type { Battle, BattleEvent } from '#engine/games/battle/model.js';
import {
  hasRule,
  mayWithdraw,
  ninjaById,
  readyNinjas,
  standingNinjas,
} from '#engine/games/battle/queries.js';
import type { Line, Sentence } from '#narration/narrator.js';
import { ninjaName } from './names.js';

export const MAP_PROMPT = 'What is the name of your map file? (Enter for contested-valley)';

export const MORNING = 'Good Morning!';

export function scoresOf({ performance, ability }: Fighter): string {
  return `Performance: ${performance} Ability: ${ability}`;
}

export function battleEnding(battle: Battle): string {
  if (battle.result === 'won') return 'You have claimed all of the sections. You Win!';
  if (standingNinjas(battle).length === 0) return 'Your ninjas are all exhausted. Try again next time.';
  return 'Too few moves are left to claim every section. Try again next time.';
}

/** Which of a section's opponents is fighting, from 1. */
export function opponentNumber({ visit, sections }: Battle): number {
  return visit ? visit.opponents - sections[visit.section].numOpponents + 1 : 0;
}

function effectSentence(effect: EffectName, battle: Battle, figures?: string[]): Sentence[] {
  const { tells } = EFFECTS[effect];
  if (!tells || !battle.visit) return [];
  const mood = isTheirs(effect) ? 'bad' : 'good';
  return [{ text: tells.replace('@', ninjaName(battle, battle.visit.ninja)), mood, figures }];
}

/** Whichever of her scores an effect has changed, before and after. */
function changedScore({ team, visit }: Battle, after?: Fighter): string[] | undefined {
  if (!visit || !after) return undefined;
  const before = ninjaById(team, visit.ninja);
  const score = before.performance === after.performance ? 'ability' : 'performance';
  return [before[score], after[score]].map(String);
}

/** What the one who is fighting her is called. */
export function opponentTitle({ visit, sections }: Battle, isCaptain: boolean): string {
  if (isCaptain) return 'Captain';
  return visit && sections[visit.section].captain ? 'Guard' : 'Opponent';
}

function tellDuel(event: BattleEvent, battle: Battle): Sentence[] {
  const { visit } = battle;
  if (!visit?.duel) return [];
  const { opponent, isCaptain } = visit.duel;
  const scores: Sentence[] = [
    { text: `Your ninja: ${scoresOf(ninjaById(battle.team, visit.ninja))}`, only: 'plain' },
    { text: `Opponent: ${scoresOf(opponent)}`, only: 'plain' },
  ];
  const her = ninjaName(battle, visit.ninja);
  const him = opponentTitle(battle, isCaptain);
  if (event.type !== 'blow') {
    const { captain } = battle.sections[visit.section];
    const leader = captain?.role ? roleOf(captain.role).noun : 'the captain';
    const who = isCaptain
      ? leader
      : `${him.toLowerCase()} ${opponentNumber(battle)} of ${visit.opponents - Number(captain !== undefined)}`;
    const faces: Sentence[] = [
      { text: `${her} faces ${who}.`, only: 'screen' },
      {
        text: ` Performance ${opponent.performance}, ability ${opponent.ability}`,
        brief: `He hits ${opponent.performance}, can take ${opponent.ability}.`,
        mood: 'quiet',
        only: 'screen',
      },
    ];
    return [
      ...faces,
      ...(isCaptain ? [{ text: 'The captain steps up.', only: 'plain' } as const] : []),
      ...scores,
    ];
  }
  const { effects = [] } = event;
  const isHers = event.striker === 'ninja';
  const tags = effects
    .filter((effect) => !EFFECTS[effect].tells)
    .map((effect) => EFFECTS[effect].label.toLowerCase());
  const deed = `${isHers ? her : him} ${event.damage === 0 ? 'misses' : `hits for ${event.damage}`}`;
  const blow: Sentence = {
    text: `Round ${event.round} ${deed}${tags.length > 0 ? ` (${tags.join(', ')})` : ''}`,
    brief: `${event.round} ${deed.replace(/^Opponent/, 'He')}`,
    figures: [event.ability + event.damage, Math.max(0, event.ability)].map(String),
    mood: isHers ? 'good' : 'bad',
    only: 'screen',
  };
  const tells = effects.flatMap((effect) => effectSentence(effect, battle));
  return [...tells, blow, { text: `Round ${event.round}:`, only: 'plain' }, ...scores];
}

export function tellBattle(event: BattleEvent, before: Battle, after: Battle): Line[] {
  switch (event.type) {
    case 'morning':
      return [{ text: MORNING, mood: 'notable', figures: [`Day ${event.day}`] }];
    case 'entered': {
      const arrival: Line[] = [
        {
          text: `${ninjaName(after, event.ninja)} enters section ${sectionName(event.section)}.`,
          deed: `sends ${ninjaName(after, event.ninja)} to ${sectionName(event.section)}.`,
          mood: 'notable',
          only: 'screen',
        },
        { deed: `sends ninja ${event.ninja} to ${sectionName(event.section)}.`, only: 'plain' },
        { text: `There are ${event.opponents} opponent ninjas in this section!`, only: 'plain' },
      ];
      // On the screen, a pass takes only the one line that follows.
      const isPass = before.sections[event.section].playerOwns;
      return isPass ? arrival.slice(1) : arrival;
    }
    case 'effect':
      return effectSentence(event.effect, after, changedScore(before, event.ninja)).map((sentence) => ({
        ...sentence,
        isDetail: true,
      }));
    case 'guardLost':
      return effectSentence(event.effect, after, [sectionName(event.section)]);
    case 'duelStarted':
    case 'blow':
      return tellDuel(event, after).map((sentence) => ({ ...sentence, isDetail: true }));
    case 'opponentDefeated':
      return [{ text: 'Your ninja defeated an opponent!', brief: 'She defeats him!' }];
    case 'ninjaDefeated':
      return [
        {
          text: `Ninja ${event.ninja} was defeated!`,
          mood: 'bad',
          isStrong: true,
          figures: [ninjaName(before, event.ninja)],
        },
      ];
    case 'claimed': {
      const role = before.visit && before.sections[before.visit.section].captain?.role;
      const ends = role && roleOf(role).ends;
      return ['You claim this section!', ...(ends ? [ends] : [])].map((text) => ({
        text,
        mood: 'good',
        isStrong: true,
      }));
    }
    case 'alreadyOwned':
      return [
        {
          text: 'You already own this section!',
          mood: 'quiet',
          figures: before.visit && [ninjaName(before, before.visit.ninja)],
        },
      ];
    case 'dayEnded':
      return [
        mayWithdraw(before)
          ? { text: 'You withdraw.', deed: 'withdraws.' }
          : { text: 'You end the day.', deed: 'ends the day.' },
      ];
    case 'ended':
      return [{ text: battleEnding(after), mood: event.result === 'won' ? 'good' : 'bad' }];
  }
}

export function battleQuestion(battle: Battle): string {
  if (hasRule(battle, 'freeOrder')) return 'Which ninja goes where?';
  return `Where would you like to send ninja ${readyNinjas(battle)[0].id}?`;
}

export const DUEL_RULE =
  "A ninja is performance/ability. In a duel yours strikes first, then the two take turns. Each blow takes the striker's performance from the other's ability, and 0 or less is defeat.";

import type { Fighter } from '#engine/games/battle/fighter.js';
import { sectionName } from '#engine/games/battle/grid.js';
import type { Battle } from '#engine/games/battle/model.js';
import { ninjaById } from '#engine/games/battle/queries.js';
import type { BattleTypes } from '#engine/games/battle/types.js';
import { inSteps } from '#engine/util/lists.js';
import { opponentNumber, opponentTitle, tellBattle } from '#narration/games/battle/events.js';
import { effectGist, nameOf } from '#narration/games/battle/names.js';
import { sentencesFor } from '#narration/narrator.js';
import type { Motion } from '#ui/hooks/gameState/playhead.js';
import { fullestFit } from '#ui/rows/layOut.js';
import { wrapped } from '#ui/rows/paragraph.js';
import {
  bar,
  centered,
  column,
  dim,
  DIM,
  GAP,
  rightColumn,
  spansOf,
  strong,
  type Row,
} from '#ui/rows/row.js';
import type { Glyphs } from '#ui/theme/glyphs.js';
import { toneOfMood } from '#ui/theme/tones.js';
import type { Area } from '#ui/windowSizes.js';
import { BLOW_TIMING, visitOnShow } from './cast.js';

/** The words of the duel pane: its title, and the rows under the picture. */
export interface Caption {
  title: Row;
  rows: Row[];
}

/** Bars are on one scale, so that a frail fighter looks it. */
const LEAST_SCALE = 30;

/** The dice that give an opponent his scores are in the air. */
export function isRolling({ event, hasLanded }: Motion<BattleTypes>): boolean {
  return event.type === 'duelStarted' && !hasLanded;
}

function sentenceRows(battle: Battle, { event, before }: Motion<BattleTypes>, width: number): Row[] {
  const all = sentencesFor('screen', tellBattle(event, before, battle));
  // Of a blow, only what an effect had to say: the bars tell the rest.
  const told = event.type === 'blow' ? all.slice(0, -1) : all;
  return told
    .slice(event.type === 'claimed' ? 0 : -1)
    .flatMap(({ text, mood }) => wrapped(text, width, { tone: toneOfMood(mood), bold: true }).map(centered));
}

export function fightCaption(
  battle: Battle,
  motion: Motion<BattleTypes>,
  { width, height }: Area,
  glyphs: Glyphs,
): Caption {
  const { visit } = battle;
  const { event, hasLanded, frame } = motion;
  if (!visit?.duel) {
    const shown = visitOnShow(battle, motion);
    const rolling = wrapped("Rolling her opponent's scores...", width, DIM).map(centered);
    const told = isRolling(motion) ? rolling : sentenceRows(battle, motion, width);
    const isEffect = event.type === 'effect' || event.type === 'guardLost';
    const gist = isEffect ? wrapped(effectGist(event.effect), width, DIM).map(centered) : [];
    return {
      title: dim(shown ? `Section ${sectionName(shown.section)}` : `Day ${battle.day}`),
      rows: told.length + gist.length <= height ? [...told, ...gist] : told,
    };
  }
  const { opponent, fullAbility, isCaptain, round } = visit.duel;
  const ninja = ninjaById(battle.team, visit.ninja);

  // A struck fighter's bar drains over the frames after the blow.
  const blow = event.type === 'blow' && hasLanded ? event : undefined;
  const undrained = blow ? blow.damage * (1 - (frame + 1) / BLOW_TIMING.hold) : 0;
  const herFull = Math.max(ninja.ability, ninjaById(battle.originalTeam, ninja.id).ability);
  const scale = Math.max(LEAST_SCALE, herFull, fullAbility);
  const barWidth = Math.floor((width - ' 99 ability 99 '.length) / 2);
  const health = (fighter: Fighter, full: number, side: 'ours' | 'theirs'): Row => {
    const isStruck = blow?.striker === (side === 'ours' ? 'opponent' : 'ninja');
    const length = inSteps(full / scale, barWidth);
    const parts = spansOf(bar(fighter.ability + (isStruck ? undrained : 0), full, length, side, glyphs));
    const padded = [...parts, ' '.repeat(barWidth - length)];
    // Both bars grow outward from the figures between them.
    return side === 'ours' ? padded.reverse() : padded;
  };
  const between = (label: string, hers: number, his: number): Row => [
    rightColumn(Math.max(0, hers), 3, { bold: true }),
    dim(` ${label} `),
    column(Math.max(0, his), 3, { bold: true }),
  ];
  const her = strong('ours', nameOf(ninja));
  const him = strong('theirs', opponentTitle(battle, isCaptain));
  return {
    title: dim(
      `Duel ${opponentNumber(battle)} of ${visit.opponents}${round > 0 ? ` ${glyphs.dot} round ${round}` : ''}`,
    ),
    rows: [
      fullestFit(
        width,
        [her, GAP, between('performance', ninja.performance, opponent.performance), GAP, him],
        [her, ` ${ninja.performance}`, GAP, dim('performance'), GAP, `${opponent.performance} `, him],
        [her, GAP, him],
      ),
      centered([
        health(ninja, herFull, 'ours'),
        between('ability', ninja.ability, opponent.ability),
        health(opponent, fullAbility, 'theirs'),
      ]),
      ...(event.type === 'blow' ? sentenceRows(battle, motion, width) : []),
    ],
  };
}

import { EFFECTS } from '../../../engine/games/battle/effects/list.js';
import type { Fighter } from '../../../engine/games/battle/fighter.js';
import { sectionName } from '../../../engine/games/battle/grid.js';
import type { Battle } from '../../../engine/games/battle/model.js';
import { ninjaById } from '../../../engine/games/battle/queries.js';
import type { BattleTypes } from '../../../engine/games/battle/types.js';
import { opponentNumber, tellBattle } from '../../../narration/games/battle/events.js';
import { effectGist, nameOf } from '../../../narration/games/battle/names.js';
import { sentencesFor } from '../../../narration/narrator.js';
import type { Area } from '../../components/Panel.js';
import type { Motion } from '../../hooks/playhead.js';
import { wrapped } from '../../text/paragraph.js';
import {
  bar,
  centered,
  column,
  dim,
  DIM,
  GAP,
  rightColumn,
  strong,
  toneOfMood,
  type Row,
} from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';
import { BLOW_BEAT, visitOnShow } from './cast.js';

/** The words of the duel pane: its title, and the rows under the picture. */
export interface Caption {
  title: Row;
  rows: Row[];
}

/** The width from which whole words fit. */
const WORDY = 31;

function sentenceRows(battle: Battle, { event, before }: Motion<BattleTypes>, width: number): Row[] {
  // Of a blow, only what an effect had to say: the bars tell the rest.
  const told = sentencesFor('screen', tellBattle(event, before, battle)).filter(
    ({ mood }) => mood !== 'quiet',
  );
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
    const told = sentenceRows(battle, motion, width);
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
  const undrained = blow ? blow.damage * (1 - (frame + 1) / BLOW_BEAT.hold) : 0;
  const health = (fighter: Fighter, full: number, side: 'ours' | 'theirs'): Row => {
    const isStruck = blow?.striker === (side === 'ours' ? 'opponent' : 'ninja');
    return bar(fighter.ability + (isStruck ? undrained : 0), full, Math.floor(width / 2) - 5, side, glyphs);
  };

  const perf = (fighter: Fighter): string =>
    `${width >= 52 ? 'Performance' : width >= WORDY ? 'Perf' : 'P'} ${fighter.performance}`;
  const role = battle.sections[visit.section].captain?.role;
  const foe = isCaptain ? (role ? EFFECTS[role].label : 'Captain') : width >= WORDY ? 'Opponent' : 'Foe';
  return {
    title: dim(
      `Duel ${opponentNumber(battle)} of ${visit.opponents}${round > 0 ? ` ${glyphs.dot} round ${round}` : ''}`,
    ),
    rows: [
      [
        strong('ours', nameOf(ninja)),
        dim(` ${perf(ninja)}`),
        GAP,
        dim(`${perf(opponent)} `),
        strong('theirs', foe),
      ],
      [
        health(ninja, ninjaById(battle.originalTeam, ninja.id).ability, 'ours'),
        column(` ${ninja.ability}`, 4, { bold: true }),
        GAP,
        rightColumn(`${opponent.ability} `, 4, { bold: true }),
        health(opponent, fullAbility, 'theirs'),
      ],
      ...(event.type === 'blow' ? sentenceRows(battle, motion, width) : []),
    ],
  };
}

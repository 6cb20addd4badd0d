import { costOfBeating, type Fighter } from '../../../engine/games/battle/duel.js';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import { SECTION_COUNT, type Battle, type BattleTypes } from '../../../engine/games/battle/model.js';
import {
  movesLeft,
  ninjaById,
  sectionName,
  unclaimedSections,
} from '../../../engine/games/battle/queries.js';
import { oddsOfSending } from '../../../engine/games/battle/sensei/fight.js';
import { MORNING, opponentNumber, tellBattle } from '../../../narration/games/battle/events.js';
import { sentencesFor } from '../../../narration/narrator.js';
import { counted, ninjaName, percent } from '../../../narration/words.js';
import type { Area } from '../../components/Panel.js';
import type { Motion } from '../../hooks/playhead.js';
import { wrapped } from '../../text/layOut.js';
import {
  bar,
  centered,
  column,
  dim,
  GAP,
  rightColumn,
  strong,
  tint,
  toneOfChance,
  toneOfMood,
  type Row,
} from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';
import { BLOW_BEAT, visitOnShow } from './cast.js';

/** The words of the duel pane: its title, and the rows under the picture. */
interface Caption {
  title: Row;
  rows: Row[];
}

/** The width from which whole words fit. */
const WORDY = 34;

function sentenceCaption(battle: Battle, motion: Motion<BattleTypes>, width: number): Caption {
  const sentence = sentencesFor('screen', tellBattle(motion.event, motion.before, battle)).at(-1);
  const visit = visitOnShow(battle, motion);
  return {
    title: dim(visit ? `Section ${sectionName(visit.section)}` : `Day ${battle.day}`),
    rows: wrapped(sentence?.text ?? '', width, { tone: toneOfMood(sentence?.mood), bold: true }).map(
      centered,
    ),
  };
}

export function fightCaption(
  battle: Battle,
  motion: Motion<BattleTypes>,
  { width }: Area,
  glyphs: Glyphs,
): Caption {
  const { visit } = battle;
  if (!visit?.duel) return sentenceCaption(battle, motion, width);
  const { opponent, fullAbility, isCaptain, round } = visit.duel;
  const ninja = ninjaById(battle.team, visit.ninja);

  // A struck fighter's bar drains over the frames after the blow.
  const { event, hasLanded, frame } = motion;
  const blow = event.type === 'blow' && hasLanded ? event : undefined;
  const undrained = blow ? blow.damage * (1 - (frame + 1) / BLOW_BEAT.hold) : 0;
  const health = (fighter: Fighter, full: number, side: 'ours' | 'theirs'): Row => {
    const isStruck = blow?.striker === (side === 'ours' ? 'opponent' : 'ninja');
    return bar(fighter.ability + (isStruck ? undrained : 0), full, Math.floor(width / 2) - 5, side, glyphs);
  };

  const perf = (fighter: Fighter): string =>
    `${width >= 52 ? 'Performance' : width >= WORDY ? 'Perf' : 'P'} ${fighter.performance}`;
  const foe = isCaptain ? 'Captain' : width >= WORDY ? 'Opponent' : 'Foe';
  return {
    title: dim(
      `Duel ${opponentNumber(battle)} of ${visit.opponents}${round > 0 ? ` ${glyphs.dot} round ${round}` : ''}`,
    ),
    rows: [
      [
        strong('ours', ninjaName(ninja.id)),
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
    ],
  };
}

export interface Preview {
  ninja?: number;
  section: number;
  showsOdds: boolean;
}

export function previewCaption(
  battle: Battle,
  { ninja: id, section, showsOdds }: Preview,
  room: Area,
  glyphs: Glyphs,
): Caption {
  const title =
    battle.sent.length === 0 ? strong('accent', `${MORNING} Day ${battle.day}`) : dim('Next move');
  if (id === undefined) return { title, rows: [] };
  const ninja = ninjaById(battle.team, id);
  const { playerOwns, numOpponents, captain } = battle.sections[section];
  const who = [strong('ours', ninjaName(id)), ` ${formatFighter(ninja)}`, GAP];
  if (numOpponents === 0) {
    return {
      title,
      rows: [
        [who, dim(`section ${sectionName(section)}`)],
        dim(playerOwns ? 'Already yours.' : 'Yours without a fight.'),
      ],
    };
  }

  const isWordy = room.width >= WORDY;
  const foes = captain
    ? [`${formatFighter(captain)} `, strong('theirs', isWordy ? 'Captain' : glyphs.captain)]
    : strong('theirs', counted(numOpponents, isWordy ? 'opponent' : 'foe'));
  if (!showsOdds) return { title, rows: [[who, foes]] };

  const { claims, falls } = oddsOfSending(battle, { ninja: id, section });
  const cost = captain && costOfBeating(ninja, captain);
  const detail =
    cost === undefined
      ? bar(claims, 1, room.width - 12, toneOfChance(claims), glyphs)
      : tint(
          cost < ninja.ability ? 'dim' : 'theirs',
          isWordy ? `captain costs ${cost} ability` : `costs ${cost}`,
        );
  const fallChances = falls
    .slice(0, 9)
    .flatMap((chance, kills) => (chance > 0 ? [`${percent(chance)} in duel ${kills + 1}`] : []));
  const rows = [
    [who, foes],
    [dim('Claims '), strong(toneOfChance(claims), percent(claims)), GAP, detail],
    dim(claims === 1 ? 'Cannot fall.' : `Falls ${fallChances.join(', ')}`),
  ];
  return { title, rows: rows.slice(0, room.height) };
}

export function progressOf(battle: Battle): Row[] {
  return [
    `Day ${battle.day}`,
    `${SECTION_COUNT - unclaimedSections(battle).length}/${SECTION_COUNT} claimed`,
  ];
}

/** Where there is a last day, the time that is left matters more than the progress. */
export function statusOf(battle: Battle): Row[] {
  if (battle.days === undefined) return progressOf(battle);
  const moves = movesLeft(battle);
  return [
    `Day ${battle.day}/${battle.days}`,
    tint(moves > unclaimedSections(battle).length ? 'text' : 'theirs', `${counted(moves, 'move')} left`),
  ];
}

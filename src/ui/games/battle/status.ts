import { SECTION_COUNT, sectionName } from '#engine/games/battle/grid.js';
import type { Battle } from '#engine/games/battle/model.js';
import { endingDayLoses, hasRule, movesLeft, unclaimedSections } from '#engine/games/battle/queries.js';
import { afterSuccess, chancesInPencil } from '#engine/games/battle/rules.js';
import { ninjaName } from '#narration/games/battle/names.js';
import { imaginedEnding } from '#narration/games/battle/preview.js';
import { counted } from '#narration/words.js';
import { shorten } from '#terminal/width.js';
import { DETAILS_KEY } from '#ui/components/Frame.js';
import { SENSEI_KEY } from '#ui/gameScreen/GameFrame.js';
import { ARROWS, CONFIRM, DISCARD, NEXT, UNDO, type KeyHint } from '#ui/input/actions.js';
import { rowWidth } from '#ui/rows/layOut.js';
import { dim, joined, strong, tint, type Row } from '#ui/rows/row.js';
import type { Glyphs } from '#ui/theme/glyphs.js';
import { chanceSpan } from './focus.js';
import { END_DAY, FINISH, type BattleCursor } from './useBattleCursor.js';
import { PENCIL, type Pencil } from './usePencil.js';

export function progressOf(battle: Battle): Row[] {
  return [
    `Day ${battle.day}`,
    `${SECTION_COUNT - unclaimedSections(battle).length} of ${SECTION_COUNT} claimed`,
  ];
}

/** Where there is a last day, the time that is left matters more than the progress. */
export function statusOf(battle: Battle): Row[] {
  if (battle.days === undefined) return progressOf(battle);
  const moves = movesLeft(battle);
  return [
    battle.days > 1 && `Day ${battle.day} of ${battle.days}`,
    tint(moves > unclaimedSections(battle).length ? 'text' : 'theirs', `${counted(moves, 'move')} left`),
  ];
}

export function subtitleOf({ belt = 'white', map }: Battle): string[] {
  return belt === 'white' ? [map.name] : [`${belt} belt`, map.name];
}

export function keysOf(
  battle: Battle,
  { pencil, offered, mayFinish }: BattleCursor,
  mayTakeBack: boolean,
  isAskedToEnd: boolean,
): KeyHint[] {
  const finish: KeyHint[] = mayFinish ? [[FINISH, 'finish']] : [];
  if (!hasRule(battle, 'freeOrder'))
    return [...finish, [ARROWS, 'move'], [CONFIRM, 'send'], SENSEI_KEY, DETAILS_KEY];
  const pencilNight: KeyHint[] = endingDayLoses(pencil.imagined) ? [] : [[END_DAY, 'pencil night']];
  if (pencil.moves.length > 0)
    return [
      [PENCIL, 'pencil'],
      [UNDO, 'undo'],
      [CONFIRM, offered ? "play Sensei's" : 'play first'],
      [NEXT, 'ninja'],
      ...pencilNight,
    ];
  const first: KeyHint[] = [...finish, [ARROWS, 'move'], [NEXT, 'ninja'], [CONFIRM, 'send']];
  const inPencil: KeyHint = [PENCIL, 'pencil'];
  const endDay: KeyHint = [END_DAY, 'end day'];
  if (mayTakeBack) return [...first, [UNDO, 'undo'], SENSEI_KEY, DETAILS_KEY, [DISCARD, 'restart'], inPencil];
  if (isAskedToEnd) return [endDay, ...first, SENSEI_KEY, DETAILS_KEY, inPencil];
  // Where ending the day would only lose, the pencil is the more useful of the two.
  return [
    ...first,
    SENSEI_KEY,
    DETAILS_KEY,
    ...(endingDayLoses(battle) ? [inPencil, endDay] : [endDay, inPencil]),
  ];
}

/** The moves pencilled in, each with its claim chance when its turn comes. The latest matter most. */
export function planRow(
  real: Battle,
  { moves, imagined, name }: Pick<Pencil, 'moves' | 'imagined'> & { name?: string },
  showsOdds: boolean,
  width: number,
  glyphs: Glyphs,
): Row {
  const steps = moves.map((move, index): Row => {
    if (move.type === 'endDay') return dim('night');
    const at = moves.slice(0, index).reduce(afterSuccess, real);
    return [
      `${ninjaName(real, move.ninja)} to ${sectionName(move.section)}`,
      showsOdds && [' ', chanceSpan(at, move)],
    ];
  });
  const ending =
    showsOdds && chancesInPencil(real, moves).includes(0)
      ? strong('theirs', ': cannot work')
      : imagined.result &&
        strong(imagined.result === 'won' ? 'ours' : 'theirs', `: ${imaginedEnding(imagined)}`);
  const from = (start: number): Row => [
    name ? strong('ours', `${shorten(name, 10, glyphs.ellipsis)}'s pencil `) : strong('accent', 'Pencil '),
    start > 0 && dim(`${start} more, `),
    joined(steps.slice(start), dim(', ')),
    ending,
  ];
  return from(steps.findIndex((_, start) => rowWidth(from(start)) <= width));
}

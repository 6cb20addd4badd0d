import { EFFECTS, isTheirs, type EffectName } from '../../../engine/games/battle/effects/list.js';
import type { Fighter } from '../../../engine/games/battle/fighter.js';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import { sectionName } from '../../../engine/games/battle/grid.js';
import type { Battle, Send } from '../../../engine/games/battle/model.js';
import { ninjaById } from '../../../engine/games/battle/queries.js';
import { oddsOn } from '../../../engine/games/battle/sensei/fight.js';
import { influencing, termsOf, type Terms } from '../../../engine/games/battle/terms.js';
import { MORNING } from '../../../narration/games/battle/events.js';
import { ninjaName } from '../../../narration/games/battle/names.js';
import { captainsDuel, otherEffects, sumsOf } from '../../../narration/games/battle/terms.js';
import { counted, listed, percent } from '../../../narration/words.js';
import type { Area } from '../../components/Panel.js';
import { rowWidth } from '../../text/layOut.js';
import {
  bar,
  dim,
  GAP,
  strong,
  tint,
  toneOfChance,
  toneOfChange,
  type Row,
  type Span,
} from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';
import { WORDY, type Caption } from './fightCaption.js';
import type { Focus } from './focus.js';

/** Fills rows with whole parts, breaking between them. */
function flowed(parts: Row[], width: number, indent: string): Row[] {
  const rows: Row[][] = [];
  for (const part of parts) {
    const last = rows.at(-1);
    if (last && rowWidth([last, ' ', part]) <= width) last.push(' ', part);
    else rows.push([last && indent, part]);
  }
  return rows;
}

/** Why each number is what it is. With little room, an effect that is no sum is only named. */
function termRows(battle: Battle, move: Omit<Send, 'type'>, { width, height }: Area): Row[] {
  const sums = sumsOf(battle, move).flatMap(({ label, base, steps }) => {
    const head = [dim(`${width < WORDY ? label.slice(0, 4) : label} `), base];
    return flowed([head, ...steps.map(({ change, text }) => tint(toneOfChange(change), text))], width, '  ');
  });
  const others = otherEffects(termsOf(battle, move));
  const name = (effect: EffectName): Span =>
    tint(isTheirs(effect) ? 'theirs' : 'ours', EFFECTS[effect].label);
  const explained = others.map((effect): Row => [name(effect), dim(`: ${EFFECTS[effect].gist}`)]);
  const fits = sums.length + explained.length <= height && explained.every((row) => rowWidth(row) <= width);
  return [...sums, ...(fits ? explained : flowed(others.map(name), width, ''))];
}

function oddsRows(terms: Terms, { width }: Area, glyphs: Glyphs): [claims: Row, falls: Row] {
  const { claims, falls } = oddsOn(terms);
  const outcome = captainsDuel(terms, width >= WORDY);
  const detail = outcome
    ? tint(outcome.isWon ? 'dim' : 'theirs', outcome.text)
    : bar(claims, 1, width - 12, toneOfChance(claims), glyphs);
  const chances = falls
    .slice(0, 9)
    .flatMap((chance, kills) => (chance > 0 ? [`${percent(chance)} in duel ${kills + 1}`] : []));
  return [
    [dim('Claims '), strong(toneOfChance(claims), percent(claims)), ' ', GAP, detail],
    dim(claims === 1 ? 'Cannot fall.' : `Falls ${chances.join(', ')}`),
  ];
}

/** The match-up under the cursor. It keeps to `room.height` rows, unless its terms need more. */
export function previewCaption(
  battle: Battle,
  { ninja: id, section, showsOdds }: Focus,
  room: Area,
  glyphs: Glyphs,
): Caption {
  const title =
    battle.sent.length === 0 ? strong('accent', `${MORNING} Day ${battle.day}`) : dim('Next move');
  if (id === undefined) return { title, rows: [] };
  const move = { ninja: id, section };
  const terms = termsOf(battle, move);
  const { playerOwns, numOpponents, captain } = battle.sections[section];
  const who = (fighter: Fighter): Row => [
    strong('ours', ninjaName(battle, id)),
    ` ${formatFighter(fighter)}`,
    GAP,
  ];
  if (numOpponents === 0) {
    const verdict = dim(playerOwns ? 'Already yours.' : 'Yours without a fight.');
    return {
      title,
      rows: [[who(ninjaById(battle.team, id)), dim(`section ${sectionName(section)}`)], verdict],
    };
  }

  const isWordy = room.width >= WORDY;
  const rank = captain?.role ? EFFECTS[captain.role].label : isWordy ? 'Captain' : glyphs.captain;
  const foes = terms.captain
    ? [`${formatFighter(terms.captain)} `, strong('theirs', rank)]
    : strong('theirs', counted(numOpponents, isWordy ? 'opponent' : 'foe'));
  const [gate] = influencing(terms, 'shut');
  const [claims, falls] = oddsRows(terms, room, glyphs);
  const verdict = gate
    ? strong('theirs', `Shut by ${listed(gate.from.map(sectionName))}`)
    : showsOdds && claims;
  const rows = [
    [who(terms.ninja), foes],
    ...termRows(battle, move, { ...room, height: room.height - 2 }),
    verdict,
  ];
  return { title, rows: rows.length < room.height && showsOdds && !gate ? [...rows, falls] : rows };
}

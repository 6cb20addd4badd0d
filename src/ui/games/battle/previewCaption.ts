import { isTheirs } from '../../../engine/games/battle/effects/list.js';
import type { Fighter } from '../../../engine/games/battle/fighter.js';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import { sectionName } from '../../../engine/games/battle/grid.js';
import type { Battle, Send } from '../../../engine/games/battle/model.js';
import { hasRule, ninjaById } from '../../../engine/games/battle/queries.js';
import { oddsOn } from '../../../engine/games/battle/sensei/fight.js';
import { influencing, termsOf, type Terms } from '../../../engine/games/battle/terms.js';
import { MORNING } from '../../../narration/games/battle/events.js';
import { captainsTitle, effectLabel, ninjaName } from '../../../narration/games/battle/names.js';
import { aftermathSentence, prospectOf } from '../../../narration/games/battle/preview.js';
import { otherEffects, sumsOf } from '../../../narration/games/battle/terms.js';
import { counted, listed, percent } from '../../../narration/words.js';
import type { Area } from '../../components/Panel.js';
import { flowed, fullestFit } from '../../text/layOut.js';
import { wrapped } from '../../text/paragraph.js';
import { bar, dim, GAP, strong, tint, toneOfChance, toneOfChange, type Row } from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';
import type { Caption } from './fightCaption.js';
import { moveInFocus, type Focus } from './focus.js';
import { gistRows } from './gistRows.js';

/** Why each score is what it is. */
function sumRows(battle: Battle, move: Send, width: number): Row[] {
  return sumsOf(battle, move).flatMap(({ label, base, steps }) => {
    const parts = steps.map(({ change, text }) => tint(toneOfChange(change), text));
    return flowed([[dim(`${label} `), base], ...parts], width, ' ', '  ');
  });
}

/** Ninja Quest's odds, duel by duel. */
function questRows(terms: Terms, width: number, glyphs: Glyphs): Row[] {
  const { claims, falls } = oddsOn(terms);
  const chances = falls.flatMap((chance, kills) =>
    chance > 0 ? [`${percent(chance)} in duel ${kills + 1}`] : [],
  );
  const worst = falls.indexOf(Math.max(...falls));
  const spellings = [
    `Falls ${chances.join(', ')}`,
    `Falls ${percent(1 - claims)}, most likely in duel ${worst + 1}`,
    `Falls ${percent(1 - claims)} in all`,
  ].map(dim);
  return [
    [
      dim('Claims '),
      strong(toneOfChance(claims), percent(claims)),
      ' ',
      GAP,
      bar(claims, 1, width - 12, toneOfChance(claims), glyphs),
    ],
    claims === 1 ? dim('Cannot fall.') : fullestFit(width, ...spellings),
  ];
}

function verdictRows(terms: Terms, width: number, showsOdds: boolean): Row[] {
  const gates = influencing(terms, 'shut').flatMap(({ from }) => from.map(sectionName));
  if (gates.length > 0)
    return wrapped(`Shut until you hold ${listed(gates)}.`, width, { tone: 'theirs', bold: true });
  const { claims } = oddsOn(terms);
  return showsOdds
    ? wrapped(prospectOf(terms), width, {
        tone: toneOfChance(claims),
        bold: true,
      })
    : [];
}

/** Ways to tell of a fight with a captain, the fullest first. */
function captainsVersions(battle: Battle, move: Send, width: number, showsOdds: boolean): Row[][] {
  const terms = termsOf(battle, move);
  const sums = sumRows(battle, move, width);
  const others = otherEffects(terms);
  const names = others.map((effect) => tint(isTheirs(effect) ? 'theirs' : 'ours', effectLabel(effect)));
  const named = flowed(names, width, '  ');
  const verdict = verdictRows(terms, width, showsOdds);
  const sentence = aftermathSentence(battle, move);
  const aftermath = sentence ? wrapped(sentence, width) : [];
  return [
    [...sums, ...others.flatMap((effect) => gistRows(effect, width)), ...verdict, ...aftermath],
    [...sums, ...named, ...verdict, ...aftermath],
    [...sums, ...verdict, ...aftermath],
    [...verdict, ...aftermath],
    [...sums, ...verdict],
    verdict,
  ];
}

/** The match-up under the cursor. It keeps to `room`, and to `cosyHeight` if that leaves nothing out. */
export function previewCaption(
  battle: Battle,
  focus: Focus,
  room: Area,
  cosyHeight: number,
  glyphs: Glyphs,
): Caption {
  const morning =
    battle.sent.length === 0 ? strong('accent', `${MORNING} Day ${battle.day}`) : dim('Next move');
  const move = moveInFocus(focus);
  if (!move) return { title: morning, rows: [] };

  const { playerOwns, numOpponents, captain } = battle.sections[move.section];
  const terms = termsOf(battle, move);
  const name = ninjaName(battle, move.ninja);
  const title = hasRule(battle, 'freeOrder')
    ? dim(`If ${name} goes to ${sectionName(move.section)}`)
    : morning;
  const versus = (her: Fighter, ...foes: Row[]): Row =>
    fullestFit(room.width, ...foes.map((foe) => [strong('ours', name), ` ${formatFighter(her)} `, GAP, foe]));
  if (numOpponents === 0) {
    const verdict = dim(playerOwns ? 'Already yours.' : 'Yours without a fight.');
    return {
      title,
      rows: [
        versus(ninjaById(battle.team, move.ninja), dim(`section ${sectionName(move.section)}`), ''),
        verdict,
      ],
    };
  }
  if (!captain || !terms.captain) {
    const foes = ['opponent', 'foe'].map((noun) => strong('theirs', counted(numOpponents, noun)));
    const odds = focus.showsOdds ? questRows(terms, room.width, glyphs) : [];
    return { title, rows: [versus(terms.ninja, ...foes), ...odds].slice(0, cosyHeight) };
  }

  const scores = formatFighter(terms.captain);
  const head = versus(
    terms.ninja,
    [`${scores} `, strong('theirs', captainsTitle(captain))],
    strong('theirs', glyphs.captain + scores),
  );
  const versions = captainsVersions(battle, move, room.width, focus.showsOdds).map((rows) => [head, ...rows]);
  const rows = versions.slice(0, 3).find(({ length }) => length <= cosyHeight) ??
    versions.find(({ length }) => length <= room.height) ?? [head];
  return { title, rows };
}

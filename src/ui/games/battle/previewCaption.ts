import { isTheirs, type EffectName } from '#engine/games/battle/effects/list.js';
import type { Fighter } from '#engine/games/battle/fighter.js';
import { formatFighter } from '#engine/games/battle/fighters.js';
import { sectionName } from '#engine/games/battle/grid.js';
import type { Battle, Send } from '#engine/games/battle/model.js';
import { hasRule, ninjaById } from '#engine/games/battle/queries.js';
import { oddsOn } from '#engine/games/battle/sensei/fight.js';
import { influencing, termsOf, type Terms } from '#engine/games/battle/terms.js';
import { captainsTitle, effectLabel, ninjaName } from '#narration/games/battle/names.js';
import { aftermathSentence, whyOrWhyNot } from '#narration/games/battle/preview.js';
import { effectPhrases } from '#narration/games/battle/terms.js';
import { capitalized, counted, listed, percent } from '#narration/words.js';
import { flowed, fullestFit } from '#ui/rows/layOut.js';
import { leadingName, wrapped } from '#ui/rows/paragraph.js';
import { bar, DIM, dim, GAP, strong, tint, type Row } from '#ui/rows/row.js';
import type { Glyphs } from '#ui/theme/glyphs.js';
import type { Tone } from '#ui/theme/palettes.js';
import { toneOfChance } from '#ui/theme/tones.js';
import type { Area } from '#ui/windowSizes.js';
import type { Caption } from './fightCaption.js';
import { moveInFocus, type Focus } from './focus.js';

/** "79% to claim it", with a bar. */
function chanceRow(claims: number, width: number, glyphs: Glyphs): Row {
  const tone = toneOfChance(claims);
  return [
    strong(tone, percent(claims)),
    ' to claim it ',
    GAP,
    bar(claims, 1, Math.min(24, width - 17), tone, glyphs),
  ];
}

function verdictRows(
  terms: Terms,
  width: number,
  showsOdds: boolean,
  glyphs: Glyphs,
): [chance: Row[], why: Row[]] {
  const gates = influencing(terms, 'shut').flatMap(({ from }) => from.map(sectionName));
  if (gates.length > 0)
    return [wrapped(`Shut until you hold ${listed(gates)}.`, width, { tone: 'theirs', bold: true }), []];
  if (!showsOdds) return [[], []];
  const { claims } = oddsOn(terms);
  return [
    [chanceRow(claims, width, glyphs)],
    wrapped(`${capitalized(whyOrWhyNot(terms, claims))}.`, width, DIM),
  ];
}

/** Ways to tell of a fight with a captain, the fullest first. Effects are all named, or else counted. */
function captainsVersions(
  battle: Battle,
  move: Send,
  width: number,
  showsOdds: boolean,
  glyphs: Glyphs,
): Row[][] {
  const terms = termsOf(battle, move);
  const [chance, why] = verdictRows(terms, width, showsOdds, glyphs);
  const phrases = effectPhrases(terms);
  const toneOf = (effect: EffectName): Tone => (isTheirs(effect) ? 'theirs' : 'ours');
  const told = phrases.flatMap(([effect, phrase]) => leadingName(phrase, toneOf(effect), width));
  const names = [...new Set(phrases.map(([effect]) => effect))].map((effect) =>
    tint(toneOf(effect), effectLabel(effect)),
  );
  const sentence = aftermathSentence(battle, move);
  return [
    [...chance, ...why, ...told, ...(sentence ? wrapped(sentence, width, DIM) : [])],
    [...chance, ...why, ...told],
    [...chance, ...told],
    [...chance, ...flowed(names, width, '  ')],
    [...chance, dim(`${counted(names.length, 'effect')} at work`)],
  ];
}

/** The match-up under the cursor. It keeps to `room`, and to `cosyHeight` if every effect can be told in that. */
export function previewCaption(
  battle: Battle,
  focus: Focus,
  room: Area,
  cosyHeight: number,
  glyphs: Glyphs,
): Caption {
  const move = moveInFocus(focus);
  if (!move) return { title: dim(`Day ${battle.day}`), rows: [] };

  const { playerOwns, numOpponents, captain } = battle.sections[move.section];
  const terms = termsOf(battle, move);
  const name = ninjaName(battle, move.ninja);
  const title = dim(`If ${name} goes to ${sectionName(move.section)}`);
  const versus = (her: Fighter, ...theirs: Row[]): Row =>
    fullestFit(
      room.width,
      ...theirs.map((side) => [
        strong('ours', name),
        hasRule(battle, 'freeOrder') && ` ${formatFighter(her)} `,
        GAP,
        side,
      ]),
    );
  if (numOpponents === 0) {
    const held = hasRule(battle, 'freeOrder')
      ? 'Already yours. Choose another.'
      : 'Already yours: she would sit out.';
    return {
      title,
      rows: [
        versus(ninjaById(battle.team, move.ninja), ''),
        ...wrapped(playerOwns ? held : 'Yours without a fight.', room.width, DIM),
      ],
    };
  }
  if (!captain || !terms.captain) {
    const opponents = [counted(numOpponents, 'opponent'), `${numOpponents} to beat`].map((text) =>
      strong('theirs', text),
    );
    return {
      title,
      rows: [
        versus(terms.ninja, ...opponents),
        focus.showsOdds && chanceRow(oddsOn(terms).claims, room.width, glyphs),
      ],
    };
  }

  const scores = formatFighter(terms.captain);
  const head = versus(
    terms.ninja,
    [`${scores} `, strong('theirs', captainsTitle(captain))],
    strong('theirs', scores),
  );
  const versions = captainsVersions(battle, move, room.width, focus.showsOdds, glyphs).map((rows) => [
    head,
    ...rows,
  ]);
  const rows = versions.slice(0, 3).find(({ length }) => length <= cosyHeight) ??
    versions.slice(2).find(({ length }) => length <= room.height) ?? [head];
  return { title, rows };
}

import { isTie, type Advice } from '#engine/advice.js';
import { roleOf } from '#engine/games/battle/effects/list.js';
import { sectionName } from '#engine/games/battle/grid.js';
import type { Battle, BattleMove, Cast } from '#engine/games/battle/model.js';
import { hidesChance, isForLanterns, mayWithdraw, movesAfterToday } from '#engine/games/battle/queries.js';
import type { Insight, MoveReview } from '#engine/games/battle/review.js';
import { canTakeMore } from '#engine/games/battle/rules.js';
import { claimChance } from '#engine/games/battle/sensei/fight.js';
import { reasonsFor } from '#engine/games/battle/sensei/insight.js';
import { capitalized, counted, percent, percentPair } from '#narration/words.js';
import { measureOf } from './measure.js';
import { ninjaName, placeName } from './names.js';

/** "in 1 2", or "against the archer at 1 2". */
function against(cast: Cast, section: number): string {
  return `${cast.sections[section].captain?.role ? 'against' : 'at'} ${placeName(cast, section)}`;
}

/** Those who have moved today may have a chance tomorrow, so where there is one, the claim is only about today. */
function onlyShe(battle: Battle, { section, from, to, isLater, isForNow }: Insight, she: string): string {
  const today = movesAfterToday(battle) > 0 && battle.sent.length > 0 ? ' today' : '';
  const [next, hers] = percentPair(from, to);
  if (from > 0)
    return `${she} ${isLater ? 'will later be' : 'is'} ${hers} ${against(battle, section)}, and the next best${today} ${next}`;
  const verbNow = battle.sections[section].captain?.role ? 'beats' : 'can take';
  const verb = isLater ? 'can later take' : verbNow;
  return `only ${she} ${verb} ${placeName(battle, section)}${today}${isForNow ? ', so far' : ''}`;
}

function lift(cast: Cast, { kind, ninja, section, from, to, isLater }: Insight): string {
  const gain = `${ninjaName(cast, ninja)} from ${percentPair(from, to).join(' to ')} ${against(cast, section)}`;
  if (kind === 'leadsTo') return `helps to lift ${gain} later`;
  return `lifts ${gain}${isLater ? ' tomorrow' : ''}`;
}

/** One of Sensei's reasons for a move. */
function reasonSentence(battle: Battle, move: BattleMove, insight: Insight): string {
  const name = ninjaName(battle, insight.ninja);
  if (move.type === 'endDay') {
    const [today, tomorrow] = percentPair(insight.from, insight.to);
    return `Wait for ${name} to rest: tomorrow she can be ${tomorrow} ${against(battle, insight.section)}, where the best today is ${today}.`;
  }
  if (insight.kind === 'needs') {
    return insight.ninja === move.ninja
      ? `${capitalized(onlyShe(battle, insight, name))}.`
      : `Keep ${name}: ${onlyShe(battle, insight, 'she')}.`;
  }
  if (insight.kind === 'clears')
    return `Spend ${ninjaName(battle, move.ninja)} on the guards: clearing them ${lift(battle, insight)}.`;
  const role = battle.sections[move.section].captain?.role;
  return `Take ${role ? roleOf(role).noun : sectionName(move.section)} first: it ${lift(battle, insight)}.`;
}

function plainFact(battle: Battle, move: BattleMove): string {
  if (move.type === 'endDay' && mayWithdraw(battle))
    return canTakeMore(battle) ? 'Fighting on would save no lantern.' : 'Nothing more can be taken.';
  if (move.type === 'endDay') return 'Resting saves the rest of the team for tomorrow.';
  const { playerOwns, numOpponents } = battle.sections[move.section];
  const name = ninjaName(battle, move.ninja);
  const section = `section ${sectionName(move.section)}`;
  if (playerOwns)
    return `${name} sits out in ${section}, which is yours, and leaves the fighting to those better suited.`;
  if (numOpponents === 0) return `Nobody holds ${section}, so it is yours without a fight.`;
  return `${name} is ${percent(claimChance(battle, move))} to claim ${section}.`;
}

function stakes(battle: Battle, { chance, choices }: Advice<BattleMove>): string {
  if (hidesChance(battle)) return '';
  if (chance === null) return 'The win chance is not available on a map this large.';
  if (chance === 0)
    return battle.stakes
      ? 'Every lantern goes out, whatever you do.'
      : 'The win chance is 0% whatever you do.';
  const worse = choices.find((choice) => !isTie(choice.chance ?? 0, chance))?.chance ?? chance;
  const equals = choices.filter((choice) => isTie(choice.chance ?? 0, chance)).length - 1;
  const ties = equals > 0 ? `, as ${counted(equals, 'other move does', 'other moves do')}` : '';
  if (battle.stakes) {
    const [par, next] = [chance, worse].map((share) => measureOf(battle).figure(share));
    return par === next
      ? `The castle still costs ${par} lanterns.`
      : `That keeps the castle's cost at ${par} lanterns${ties}, against ${next} for the next best.`;
  }
  const [best, next] = percentPair(chance, worse);
  return best === next
    ? `The win chance stays ${percent(chance)}.`
    : `That wins ${best}${ties}, against ${next} for the next best.`;
}

export function battleReason(battle: Battle, advice: Advice<BattleMove>): string {
  const { move } = advice.choices[0];
  const insights = advice.chance ? reasonsFor(battle, advice.line ?? [move]) : [];
  const sentences = insights.map((insight) => reasonSentence(battle, move, insight));
  return [...(sentences.length > 0 ? sentences : [plainFact(battle, move)]), stakes(battle, advice)]
    .join(' ')
    .trim();
}

/** What a mistake threw away. */
export function lossSentence(
  cast: Cast,
  { move, wasHopeless, loss, skill, luck, chance, lanterns }: MoveReview,
): string {
  const name = loss && ninjaName(cast, loss.ninja);
  const played = move.type === 'send' && ninjaName(cast, move.ninja);
  if (loss?.kind === 'needs') {
    const others =
      loss.from > 0
        ? `where the best of the rest with a move ${loss.isLater ? 'would have been' : 'was'} ${percent(loss.from)}`
        : `where nobody else with a move has a chance${loss.isForNow ? ' yet' : ''}`;
    return `It spent ${name}, who ${loss.isLater ? 'could later have been' : 'was'} ${percent(loss.to)} ${against(cast, loss.section)}, ${others}.`;
  }
  if (loss?.kind === 'spares')
    return `It spent ${played} on a fight that ${name} could have had${loss.isLater ? ' later' : ''} at ${percent(loss.to)}.`;
  if (wasHopeless) return `It sent ${played} to a certain fall.`;
  if (loss?.kind === 'instead') {
    const [from, to] = percentPair(loss.from, loss.to);
    return `It fought at ${from}, where ${name} ${loss.isLater ? 'could have gone later at' : 'had'} ${to}.`;
  }
  if (loss?.kind === 'clears') return `It put off clearing the guards, which ${lift(cast, loss)}.`;
  if (loss) return `It put off a move that ${lift(cast, loss)}.`;
  if (lanterns) return 'It wins as often, but brings fewer lanterns home.';
  const values = [chance - luck, chance - luck - skill] as const;
  const measure = measureOf(cast);
  const [left, had] = isForLanterns(cast)
    ? values.map((value) => measure.figure(value))
    : percentPair(...values);
  return `${move.type === 'endDay' ? "It threw away the day's last moves, and" : 'It'} left a ${measure.name} of ${left}, from ${had}.`;
}

import { isTie, type Advice } from '../../../engine/advice.js';
import { roleOf } from '../../../engine/games/battle/effects/list.js';
import { sectionName } from '../../../engine/games/battle/grid.js';
import type { Battle, BattleMove, Cast } from '../../../engine/games/battle/model.js';
import { hidesChance, isForLanterns, mayWithdraw } from '../../../engine/games/battle/queries.js';
import type { Insight, MoveReview } from '../../../engine/games/battle/review.js';
import { claimChance } from '../../../engine/games/battle/sensei/fight.js';
import { reasonsFor } from '../../../engine/games/battle/sensei/insight.js';
import { capitalized, percent, percentPair } from '../../words.js';
import { measureOf } from './measure.js';
import { ninjaName, placeName } from './names.js';

/** "in 1 2", or "against the archer at 1 2". */
function against(cast: Cast, section: number): string {
  return `${cast.sections[section].captain?.role ? 'against' : 'at'} ${placeName(cast, section)}`;
}

function onlyShe(cast: Cast, { section, from, to }: Insight, she: string): string {
  if (from > 0)
    return `${she} is ${percent(to)} ${against(cast, section)}, and the next best ${percent(from)}`;
  return `only ${she} ${cast.sections[section].captain?.role ? 'beats' : 'can take'} ${placeName(cast, section)}`;
}

function lift(cast: Cast, { kind, ninja, section, from, to }: Insight): string {
  const verb = kind === 'leadsTo' ? 'helps to lift' : 'lifts';
  return `${verb} ${ninjaName(cast, ninja)} from ${percentPair(from, to).join(' to ')} ${against(cast, section)}`;
}

function reasonSentence(battle: Battle, move: BattleMove, insight: Insight): string {
  const name = ninjaName(battle, insight.ninja);
  if (move.type === 'endDay') return `Wait for ${name} to rest: ${onlyShe(battle, insight, 'she')}.`;
  if (insight.kind === 'needs') {
    return insight.ninja === move.ninja
      ? `${capitalized(onlyShe(battle, insight, name))}.`
      : `Keep ${name}: ${onlyShe(battle, insight, 'she')}.`;
  }
  if (insight.kind === 'clears')
    return `Spend ${ninjaName(battle, move.ninja)} on the guards: clearing them ${lift(battle, insight)}.`;
  const role = battle.sections[move.section].captain?.role;
  const when = insight.ninja === move.ninja || battle.sent.includes(insight.ninja) ? ' tomorrow' : '';
  return `Take ${role ? roleOf(role).noun : sectionName(move.section)} first: it ${lift(battle, insight)}${when}.`;
}

function plainFact(battle: Battle, move: BattleMove): string {
  if (move.type === 'endDay' && mayWithdraw(battle)) return 'Nothing more can be taken.';
  if (move.type === 'endDay') return 'Resting saves the rest of the team for tomorrow.';
  const { playerOwns, numOpponents } = battle.sections[move.section];
  const name = ninjaName(battle, move.ninja);
  const section = `section ${sectionName(move.section)}`;
  if (playerOwns) return `${name} waits in ${section}, so that a better match fights next.`;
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
  if (battle.stakes) {
    const [par, next] = [chance, worse].map((share) => measureOf(battle).figure(share));
    return `Par stays ${par}${par === next ? '' : `, against ${next} for the next best`}.`;
  }
  const [best, next] = percentPair(chance, worse);
  return best === next
    ? `The win chance stays ${percent(chance)}.`
    : `That wins ${best}, against ${next} for the next best.`;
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
  { move, better, wasHopeless, loss, skill, luck, chance }: MoveReview,
): string {
  const name = loss && ninjaName(cast, loss.ninja);
  const played = move.type === 'send' && ninjaName(cast, move.ninja);
  if (loss?.kind === 'needs') {
    const others =
      loss.from > 0
        ? `where the best of the rest is ${percent(loss.from)}`
        : 'where nobody else has a chance';
    return `It spent ${name}, who ${loss.isLater ? 'could later have been' : 'was'} ${percent(loss.to)} ${against(cast, loss.section)}, ${others}.`;
  }
  if (loss?.kind === 'spares')
    return `It spent ${played} on a fight that ${name} could have had${loss.isLater ? ' later' : ''} at ${percent(loss.to)}.`;
  if (wasHopeless) return `It gave up ${played} for certain, and with her a move to spare.`;
  if (loss?.kind === 'instead') {
    const [from, to] = percentPair(loss.from, loss.to);
    const isLater = loss.isLater || better?.type !== 'send' || better.section !== loss.section;
    return `It fought at ${from}, where ${name} ${isLater ? 'could have gone later at' : 'had'} ${to}.`;
  }
  if (loss) return `It put off a move that ${lift(cast, loss)}.`;
  const values = [chance - luck, chance - luck - skill] as const;
  const measure = measureOf(cast);
  const [left, had] = isForLanterns(cast)
    ? values.map((value) => measure.figure(value))
    : percentPair(...values);
  return `${move.type === 'endDay' ? "It threw away the day's last moves, and" : 'It'} left a ${measure.name} of ${left}, from ${had}.`;
}

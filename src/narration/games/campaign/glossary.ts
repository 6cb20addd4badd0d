import type { Run } from '#engine/games/campaign/model.js';
import { isLastLeg } from '#engine/games/campaign/road.js';
import type { Word } from '#narration/glossary.js';

const CLAN: Word = ['Clan', 'your five ninjas. 14/24 hits for 14, and can take 24.'];
const ART: Word = ['Art', 'a skill that one ninja has.'];
const RELIC: Word = ['Relic', 'a treasure that helps the whole team.'];
const LANTERNS: Word = ['Lanterns', 'your lives. Each section left unclaimed at a castle costs one.'];
const PAR: Word = ['Par', 'the lanterns that best play loses at a castle, on average.'];
const RIDER: Word = [
  'Rider',
  'he moves by the die that you leave. Each turn that he is at the castle before you, its captains grow stronger.',
];
const LORD: Word = ['Lord', 'holds the centre of the last castle, and must fall for you to win.'];

/** The words that a choice on the road uses, in the order to teach them. */
export function roadWords(run: Run): Word[] {
  const { phase } = run.step;
  if (phase === 'clan') return [CLAN, RELIC];
  return [
    LANTERNS,
    ...(phase === 'dice' ? [RIDER] : []),
    PAR,
    ...(phase === 'prize' ? [ART] : []),
    ...(isLastLeg(run) ? [LORD] : []),
  ];
}

export function roadGoals(run: Run): string[] {
  return isLastLeg(run)
    ? ['Beat the lord, with a lantern still lit', 'Beat the lord']
    : ['Reach and beat the lord, with a lantern still lit', 'Keep a lantern lit'];
}

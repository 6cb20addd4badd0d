import { parseTeam } from '#engine/games/battle/fighters.js';
import { QUEST_LIMITS, type Battle, type BattleEvent } from '#engine/games/battle/model.js';
import type { QuestTypes } from '#engine/games/quest/quest.js';
import type { Turn } from '#engine/types.js';
import type { Lesson } from '#narration/narrator.js';
import type { FrontEnd } from '#play/intent.js';

interface Step {
  says: string;
  /** In plain mode, if it must be put another way. */
  typed?: string;
  /** Whether a move has shown what the step teaches. */
  isShownBy(events: BattleEvent['type'][], wasHinted: boolean, after: Battle): boolean;
}

const hasFought: Step['isShownBy'] = (events) => events.includes('duelStarted');

const STEPS: Step[] = [
  {
    says: 'Move. Use the arrows to reach a section where an opponent waits, such as 1 2. Enter sends a ninja in.',
    typed: 'Move. Type the row and column of a section where an opponent waits, such as 1 2.',
    isShownBy: hasFought,
  },
  {
    says: "Duel. Yours strikes first, and each blow takes its performance from the other's ability. Now pick another fight.",
    isShownBy: hasFought,
  },
  {
    says: 'Claim. Beat everyone in a section and it is yours; all nine win the game. Now take an empty one: it is free.',
    isShownBy: (events, _wasHinted, { sections }) =>
      (events.includes('claimed') && !events.includes('duelStarted')) ||
      sections.every(({ playerOwns, numOpponents }) => playerOwns || numOpponents > 0),
  },
  {
    says: "Odds. Each section shows this ninja's exact chance to claim it, and the top line your chance to win. Pick a good fight.",
    typed:
      "Odds. Before each move you are told this ninja's exact chance to claim each section. Pick a good fight.",
    isShownBy: hasFought,
  },
  {
    says: 'Ask. Press the Sensei key, on the bottom line, and I will show you the best move, and why. Enter plays it.',
    typed: 'Ask. Type hint, and I will tell you the best move, and why. Then make a move.',
    isShownBy: (_events, wasHinted) => wasHinted,
  },
  {
    says: 'Heal. Wounds show in the bars of the team. Send the last of the team today, and watch them fill overnight.',
    typed: 'Heal. Wounds last only until morning. Send the last of the team today.',
    isShownBy: (events) => events.includes('morning'),
  },
];

/** Each step waits for what it teaches, whatever else the player chooses to do. */
function coach(
  turns: Turn<QuestTypes>[],
  positions: Battle[],
  hintedAt: Set<number>,
  frontEnd: FrontEnd,
): string {
  if (positions[turns.length].result)
    return 'That is Ninja Quest. The next lessons are about Tactics, where choices count for more.';
  let step = 0;
  for (const [move, { events }] of turns.entries()) {
    const types = events.map(({ type }) => type);
    if (STEPS.at(step)?.isShownBy(types, hintedAt.has(move), positions[move + 1])) step++;
  }
  return (
    (frontEnd === 'plain' ? STEPS.at(step)?.typed : undefined) ??
    STEPS.at(step)?.says ??
    'Everyone standing has healed; the fallen stay down. You know it all now. Claim the rest.'
  );
}

export const firstSteps: Lesson<QuestTypes> = {
  title: 'First steps',
  tagline: 'Duels, claims and odds',
  duration: '2 min',
  // With this seed the first opponent wounds ninja 1 and loses, so there is a duel to watch and a wound to heal.
  seed: 'first-steps',
  setup: {
    map: { name: 'First steps', sections: [0, 1, 1, 1, 0, 2, 0, 1, 3] },
    team: parseTeam('11/30,16/24,22/20,14/26,26/22,19/28', QUEST_LIMITS),
  },
  coach,
};

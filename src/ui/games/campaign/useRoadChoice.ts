import { useState } from 'react';
import type { CampaignMove } from '#engine/games/campaign/model.js';
import { legalRunMoves } from '#engine/games/campaign/rules/decide.js';
import type { CampaignTypes } from '#engine/games/campaign/types.js';
import { cycled } from '#engine/util/lists.js';
import { describeRoadMove } from '#narration/games/campaign/choices.js';
import { campaignNarrator } from '#narration/games/campaign/narrator.js';
import { CHOOSE_KEYS } from '#ui/components/Frame.js';
import { useHint, useMoveKeys, useSharedCursor } from '#ui/gameScreen/controls.js';
import { SENSEI_KEY } from '#ui/gameScreen/GameFrame.js';
import type { GameScreen } from '#ui/gameScreen/view.js';
import { ARROWS, CONFIRM, DOWN, LEFT, NEXT, PREVIOUS, RIGHT, UP, type KeyHint } from '#ui/input/actions.js';
import { stepOf } from '#ui/input/useKeys.js';

/** The move under the cursor, among the few that the road offers. A digit picks a die, a ninja or a card. */
export function useRoadChoice(screen: GameScreen<CampaignTypes>): CampaignMove | undefined {
  const { latest } = screen;
  const [wanted, setWanted] = useState<{ answer: string; at: object }>();
  const moves = screen.canMove ? legalRunMoves(latest) : [];
  const answers = moves.map(campaignNarrator.answer);

  const choose = (answer: string): void => setWanted({ answer, at: latest });

  // At a hosted table the others follow the chooser's cursor, until they move their own to point with it.
  const chooser = screen.otherPlayers?.ownerOf(legalRunMoves(latest).at(0) ?? { type: 'goOn' });
  const isAnothers = chooser !== undefined && !chooser.isViewer;
  const theirs = screen.otherPlayers?.others.find(({ name }) => name === chooser?.name)?.cursor;
  const followed = isAnothers && theirs ? campaignNarrator.answer(theirs) : '';
  const index = Math.max(0, answers.indexOf(wanted?.at === latest ? wanted.answer : followed));

  useHint(screen, (move) => choose(campaignNarrator.answer(move)));
  useMoveKeys(screen, (press) => {
    const { key, is } = press;
    if (is(CONFIRM) && isAnothers)
      screen.otherPlayers?.point(describeRoadMove(latest, moves[index]) ?? answers[index]);
    else if (is(CONFIRM)) screen.play(moves[index]);
    if (answers.includes(key)) choose(key);
    if (is(...ARROWS)) choose(answers[index + stepOf(press, [UP, LEFT], [DOWN, RIGHT])] ?? answers[index]);
    if (is(NEXT, PREVIOUS)) choose(cycled(answers, answers[index], stepOf(press, [PREVIOUS], [NEXT])));
  });
  useSharedCursor(screen, { cursor: moves[index] });

  return moves.at(index) ?? theirs;
}

/** The keys of a choice on the road, which for someone else's only point. */
export function choiceKeys({ otherPlayers, latest }: GameScreen<CampaignTypes>): KeyHint[] {
  const chooser = otherPlayers?.ownerOf(legalRunMoves(latest).at(0) ?? { type: 'goOn' });
  return chooser && !chooser.isViewer
    ? [CHOOSE_KEYS, [CONFIRM, 'point']]
    : [CHOOSE_KEYS, [CONFIRM, 'take'], SENSEI_KEY];
}

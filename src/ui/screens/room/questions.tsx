import { seatQuestion } from '#narration/room.js';
import type { Proposal } from '#play/room/proposal.js';
import type { Person } from '#play/room/round.js';
import type { Visitor } from '#play/room/visitor.js';
import { yesOrNo } from '#ui/components/Frame.js';
import type { BottomLines } from '#ui/components/pinned.js';
import { Text } from '#ui/components/Text.js';
import { NO, YES, type KeyHint } from '#ui/input/actions.js';
import { useInputCapture } from '#ui/input/useKeys.js';

// The questions that a table asks over whichever page is open.

export function leavingQuestion({ isHost, room }: Visitor): BottomLines {
  const question = isHost
    ? `Close the table for everyone? The ${room.isPlaying ? 'game' : 'tally'} is saved.`
    : 'Leave the table?';
  return yesOrNo(question, isHost ? 'close it' : 'leave', 'stay');
}

function proposalQuestion(proposal: Proposal, person: Person | undefined, hasSay: boolean): BottomLines {
  const { by, deed, isFatal, secondsLeft, awaited } = proposal;
  const wish = `${by === person ? 'You want' : `${by.name} wants`} to ${deed}`;
  const agree: KeyHint[] = awaited.some((other) => other === person) ? [[YES, 'agree']] : [];
  return {
    prompt: (
      <Text tone="theirs" bold>
        {wish}
        {isFatal ? ', and lose. All must agree:' : ', in'} {secondsLeft} s.
      </Text>
    ),
    keys: hasSay ? [...agree, [NO, 'stop that']] : [],
  };
}

/** A proposal, or else someone's request for a seat. While the player is busy with something else, no key answers it. */
export function useTableQuestion(visitor: Visitor, isBusy: boolean): BottomLines | undefined {
  const { sharedGame, person, room, isSeated } = visitor;
  const proposal = sharedGame?.proposal;
  const request = !proposal && visitor.may('giveSeat') && seatQuestion(room);
  useInputCapture(
    (_input, press) => {
      if (!press?.is(YES, NO)) return false;
      visitor.noteActivity();
      if (!proposal) visitor.giveSeat(press.is(YES));
      else if (sharedGame.proposal === proposal) visitor.vote(press.is(YES));
      return true;
    },
    !isBusy && Boolean(request || (proposal && isSeated)),
  );

  if (proposal) return proposalQuestion(proposal, person, isSeated);
  return request ? yesOrNo(request, 'give it', 'refuse', 'accent') : undefined;
}

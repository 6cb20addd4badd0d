import type { ReactNode } from 'react';
import type { Match } from '../../../play/matches/match.js';
import { OBJECTION_MS } from '../../../play/room/proposal.js';
import type { Visitor } from '../../../play/room/visitor.js';
import { useBody } from '../../components/Frame.js';
import { LOG_KEY } from '../../gameScreen/GameFrame.js';
import { useGameScreenValue } from '../../gameScreen/useGameScreenValue.js';
import type { GameScreen } from '../../gameScreen/view.js';
import { NO, YES, type KeyHint } from '../../input/actions.js';
import { useInputCapture } from '../../input/useKeys.js';
import { useServices } from '../../services.js';
import { strong } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';
import { contestStatus } from '../contest/parts.js';
import { GameBoard } from '../play/GameBoard.js';
import { useLostCause } from '../play/useLostCause.js';
import { usePlay } from '../play/usePlay.js';
import { otherPlayersOf, roomKeys, turnRow } from './otherPlayers.js';
import { useAfterRound } from './useAfterRound.js';

/** While someone waits for the others to agree, its keys and its bottom lines. */
function useProposal(visitor: Visitor): GameScreen['footer'] | undefined {
  const { sharedGame, person } = visitor;
  const proposal = sharedGame?.proposal;
  const hasSay = person !== undefined && sharedGame?.voters.includes(person) === true;
  useInputCapture(
    (_input, press) => {
      if (!press?.is(YES, NO) || !visitor.sharedGame?.proposal) return false;
      visitor.vote(press.is(YES));
      return true;
    },
    proposal !== undefined && hasSay,
  );

  if (!proposal) return undefined;
  const who = proposal.by === person ? 'You want' : `${proposal.by.name} wants`;
  const agree: KeyHint[] = proposal.awaits(person) ? [[YES, 'agree']] : [];
  return {
    prompt: strong('theirs', `${who} to ${proposal.deed}, in ${OBJECTION_MS / 1000} seconds.`),
    keys: [...(hasSay ? [...agree, [NO, 'stop that'] as KeyHint] : []), ...roomKeys(visitor)],
  };
}

interface SharedPlayProps {
  match: Match;
  visitor: Visitor;
  /** It replaces the bottom lines. */
  question?: GameScreen['footer'];
  /** Asks whether to leave, which for the host closes the table. */
  onLeave?(): void;
  /** In a contest, for when a board's end has been shown, in place of its ending. */
  afterwards?: ReactNode;
}

/** A board at a hosted table: the one that all share, or one of a contest's. */
export function SharedPlay({ match, visitor, question, onLeave, afterwards }: SharedPlayProps): ReactNode {
  const { width } = useBody();
  const { notices } = useServices().launcher;
  const { ellipsis } = useTheme().glyphs;
  const { person, sharedGame, contest } = visitor;
  const commonKeys = [LOG_KEY, ...roomKeys(visitor)];
  const { game, isOver, note, footer } = usePlay(match, commonKeys, visitor);
  const lostCause = useLostCause(match, game);
  const proposal = useProposal(visitor);
  const ending = useAfterRound(visitor, isOver && sharedGame !== undefined, onLeave);
  const covered = person?.standIn && { prompt: strong('accent', 'Press any key to take your seat back.') };
  const mayPoint =
    sharedGame !== undefined &&
    match.game.seating.teamwork !== undefined &&
    visitor.isSeated &&
    !match.outcome;

  // The first of these that has anything to say gets the bottom lines.
  const footers = isOver ? [question, ending] : [question, proposal, covered, lostCause, footer];
  const screen = useGameScreenValue(match, game, {
    canMove: visitor.mayMove || mayPoint,
    note,
    footer: { commonKeys, ...footers.find(Boolean) },
    badges: contest && contestStatus(contest),
    aside: (contest || !game.isAnimating) && turnRow(visitor, width, ellipsis),
    otherPlayers: otherPlayersOf(visitor, game.isAnimating, (text) => notices.show(text)),
  });
  // A board's own ending has its review, which a contest keeps for the results.
  return afterwards !== undefined && isOver ? afterwards : <GameBoard screen={screen} />;
}

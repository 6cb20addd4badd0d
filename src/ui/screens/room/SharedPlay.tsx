import type { ReactNode } from 'react';
import { helpLines } from '#narration/room.js';
import type { Match } from '#play/matches/match.js';
import type { Visitor } from '#play/room/visitor.js';
import { Text } from '#ui/components/Text.js';
import { views } from '#ui/games/list.js';
import { LOG_KEY } from '#ui/gameScreen/GameFrame.js';
import type { Footer } from '#ui/gameScreen/view.js';
import { useGameState } from '#ui/hooks/gameState/useGameState.js';
import { BOT, type KeyHint } from '#ui/input/actions.js';
import { useKeys } from '#ui/input/useKeys.js';
import { useServices } from '#ui/services.js';
import { GameBoard } from '../play/GameBoard.js';
import { useLostCause } from '../play/useLostCause.js';
import { otherPlayersOf, roomKeys, WhoseTurn } from './otherPlayers.js';
import { useAfterRound } from './useAfterRound.js';

interface SharedPlayProps {
  match: Match;
  visitor: Visitor;
  /** It replaces the bottom lines. */
  footer?: Footer;
  /** Asks whether to leave, which for the host closes the table. */
  onLeave?(): void;
  /** In a contest, for when a board's end has been shown, in place of its ending. */
  afterwards?: ReactNode;
}

/** A board at a hosted table: the one that all share, or one of a contest's. */
export function SharedPlay({
  match,
  visitor,
  footer: given,
  onLeave,
  afterwards,
}: SharedPlayProps): ReactNode {
  const { notices } = useServices().launcher;
  const { person, room, sharedGame, contest } = visitor;
  const game = useGameState(match, { timingOf: views[match.save.game].timingOf, visitor });
  const { isOver } = game;
  const lostCause = useLostCause(match, game);
  const ending = useAfterRound(visitor, isOver && sharedGame !== undefined, onLeave);
  const missing = visitor.may('giveToBot') ? (sharedGame?.missing ?? []) : [];
  useKeys(({ is }) => is(BOT) && missing.forEach((absent) => visitor.giveToBot(absent)));

  // A board's own ending has its review, which a contest keeps for the results.
  if (afterwards !== undefined && (isOver || (!given && contest?.wasCutShort(person)))) return afterwards;

  const covered = person?.standIn && {
    prompt: (
      <Text tone="accent" bold>
        Press any key to take your seat back.
      </Text>
    ),
  };
  const mayPoint =
    sharedGame !== undefined &&
    match.game.seating.teamwork !== undefined &&
    visitor.isSeated &&
    !match.outcome;
  // The first of these that has anything to say gets the bottom lines.
  const footers = isOver ? [given, ending] : [given, covered, lostCause];
  const botKey: KeyHint[] = missing.length > 0 ? [[BOT, 'bot plays']] : [];
  return (
    <GameBoard
      game={game}
      canMove={visitor.mayMove || mayPoint}
      footer={{ commonKeys: [...botKey, LOG_KEY, ...roomKeys(visitor)], ...footers.find(Boolean) }}
      aside={(contest || !game.isAnimating) && <WhoseTurn visitor={visitor} />}
      remarks={isOver ? helpLines(room) : undefined}
      otherPlayers={otherPlayersOf(visitor, game.isAnimating, (text) => notices.show(text))}
    />
  );
}

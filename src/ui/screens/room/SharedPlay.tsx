import type { ReactNode } from 'react';
import type { Match } from '#play/matches/match.js';
import type { Visitor } from '#play/room/visitor.js';
import { useBody } from '#ui/components/Frame.js';
import { LOG_KEY } from '#ui/gameScreen/GameFrame.js';
import { useGameScreenValue } from '#ui/gameScreen/useGameScreenValue.js';
import type { GameScreen } from '#ui/gameScreen/view.js';
import { BOT } from '#ui/input/actions.js';
import { useKeys } from '#ui/input/useKeys.js';
import { useServices } from '#ui/services.js';
import { strong } from '#ui/text/row.js';
import { useTheme } from '#ui/theme/theme.js';
import { GameBoard } from '../play/GameBoard.js';
import { useLostCause } from '../play/useLostCause.js';
import { usePlay } from '../play/usePlay.js';
import { otherPlayersOf, roomKeys, turnRow } from './otherPlayers.js';
import { useAfterRound } from './useAfterRound.js';

interface SharedPlayProps {
  match: Match;
  visitor: Visitor;
  /** It replaces the bottom lines. */
  footer?: GameScreen['footer'];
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
  const { width } = useBody();
  const {
    launcher: { notices },
    keymap,
  } = useServices();
  const { ellipsis } = useTheme().glyphs;
  const { person, sharedGame, contest } = visitor;
  const commonKeys = [LOG_KEY, ...roomKeys(visitor)];
  const { game, isOver, note, footer } = usePlay(match, commonKeys, visitor);
  const lostCause = useLostCause(match, game);
  const missing = visitor.may('giveToBot') ? (sharedGame?.missing ?? []) : [];
  useKeys(({ is }) => is(BOT) && missing.forEach((absent) => visitor.giveToBot(absent)));
  const ending = useAfterRound(visitor, isOver && sharedGame !== undefined, onLeave);
  const covered = person?.standIn && { prompt: strong('accent', 'Press any key to take your seat back.') };
  const mayPoint =
    sharedGame !== undefined &&
    match.game.seating.teamwork !== undefined &&
    visitor.isSeated &&
    !match.outcome;

  // The first of these that has anything to say gets the bottom lines.
  const footers = isOver ? [given, ending] : [given, covered, lostCause, footer];
  const screen = useGameScreenValue(match, game, {
    canMove: visitor.mayMove || mayPoint,
    note,
    footer: { commonKeys, ...footers.find(Boolean) },
    aside: (contest || !game.isAnimating) && turnRow(visitor, width, ellipsis, keymap.shortLabel(BOT)),
    otherPlayers: otherPlayersOf(visitor, game.isAnimating, (text) => notices.show(text)),
  });
  // A board's own ending has its review, which a contest keeps for the results.
  return afterwards !== undefined && (isOver || (!given && contest?.wasCutShort(person))) ? (
    afterwards
  ) : (
    <GameBoard screen={screen} />
  );
}

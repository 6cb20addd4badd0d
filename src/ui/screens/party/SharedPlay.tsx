import type { ReactNode } from 'react';
import { PLAY_AGAIN } from '../../../narration/narrator.js';
import { AWAITING_HOST, waitingFor } from '../../../narration/party.js';
import type { Match } from '../../../play/matches/match.js';
import type { Visitor } from '../../../play/party/visitor.js';
import { displayWidth, shorten } from '../../../terminal/width.js';
import { HELP_KEY } from '../../components/Frame.js';
import { views } from '../../games/list.js';
import { BACK, NO, PEOPLE, REVIEW, TALK, YES, type KeyHint } from '../../input/actions.js';
import { useKeys } from '../../input/useKeys.js';
import { useServices } from '../../services.js';
import { LOG_KEY } from '../../table/GameFrame.js';
import { useTable } from '../../table/useTable.js';
import type { Company, Table } from '../../table/view.js';
import { column, SELECTED, strong } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';
import { useLostCause } from '../play/useLostCause.js';
import { usePlay } from '../play/usePlay.js';

const TURN_WIDTH = 26;

function companyOf(visitor: Visitor, isAnimating: boolean, ellipsis: string): Company {
  const { party, member } = visitor;
  const isStuck = party.awaited.some((other) => !party.visitorOf(other));
  const turn = isAnimating
    ? ''
    : visitor.mayMove
      ? 'Your move'
      : shorten(waitingFor(party) ?? '', TURN_WIDTH, ellipsis);
  return {
    seat: member && party.members.indexOf(member),
    turn:
      turn &&
      column(
        ` ${turn} `,
        displayWidth(turn) + 2,
        visitor.mayMove ? { ...SELECTED, inverse: true } : { tone: isStuck ? 'theirs' : 'dim' },
      ),
    others: [...party.visitors].flatMap((other) =>
      other !== visitor && other.member && !isAnimating ? { name: other.member.name, ...other.marks } : [],
    ),
    ownerOf(move) {
      const owner = party.ownerOf(move);
      return owner && { name: owner.name, isViewer: owner === member };
    },
    show: (marks) => visitor.show(marks),
  };
}

interface SharedPlayProps {
  match: Match;
  visitor: Visitor;
  /** It replaces the bottom lines. */
  question?: Table['footer'];
  /** The host wants no other game. */
  onDecline(): void;
}

export function SharedPlay({ match, visitor, question, onDecline }: SharedPlayProps): ReactNode {
  const { navigation, keymap } = useServices();
  const { ellipsis } = useTheme().glyphs;
  const { party, member, isHost } = visitor;
  const talk: KeyHint[] = member || isHost ? [[TALK, 'chat']] : [];
  const commonKeys: KeyHint[] = [LOG_KEY, HELP_KEY, ...talk, [PEOPLE, 'table'], [BACK, 'leave']];
  const { game, isOver, note, footer } = usePlay(match, commonKeys, visitor);
  const lostCause = useLostCause(match, game);
  useKeys(({ is }) => {
    if (is(YES)) party.again();
    if (is(NO)) onDecline();
    if (is(REVIEW)) navigation.push({ to: 'review', save: game.save });
  }, isOver && isHost);

  const afterwards: Table['footer'] = isHost
    ? {
        prompt: strong('text', keymap.asking(PLAY_AGAIN)),
        keys: [[YES, 'again'], [REVIEW, 'review'], ...commonKeys],
      }
    : { prompt: AWAITING_HOST, keys: commonKeys };
  const table = useTable(match, game, {
    canMove:
      visitor.mayMove || (match.game.seating.pointsOutOfTurn && member !== undefined && !match.outcome),
    note,
    footer: question ?? (isOver ? afterwards : (lostCause ?? footer)),
    company: companyOf(visitor, game.isAnimating, ellipsis),
  });
  const { Board } = views[match.save.game];
  return <Board table={table} />;
}

import { refusalOf } from '../../../engine/util/errors.js';
import { leadersLine, progressIn, waitingFor } from '../../../narration/party.js';
import type { Visitor } from '../../../play/party/visitor.js';
import { displayWidth, shorten } from '../../../terminal/width.js';
import { HELP_KEY } from '../../components/Frame.js';
import { BACK, PEOPLE, TALK, type KeyHint } from '../../input/actions.js';
import type { Company } from '../../table/view.js';
import { column, DIM, SELECTED, type Row } from '../../text/row.js';
import type { Look } from '../../theme/theme.js';

const TURN_WIDTH = 30;

function turnRow(visitor: Visitor, ellipsis: string): Row {
  const { room, person, contest } = visitor;
  const { round } = room;
  const cell = (text: string, look: Look): Row => text && column(` ${text} `, displayWidth(text) + 2, look);
  if (round?.isOver) return cell(leadersLine(room, TURN_WIDTH), { tone: 'accent' });
  if (contest) {
    const others = contest.seats.filter((other) => other !== person);
    const each = others
      .map((other) => `${other.name} ${progressIn(contest, other)?.replace(/ .*/, '')}`)
      .join(', ');
    const all = `${contest.seats.length - contest.awaited.length} of ${contest.seats.length} done`;
    return cell(each && displayWidth(each) + 7 <= TURN_WIDTH ? `Moves: ${each}` : all, DIM);
  }
  if (visitor.mayMove) return cell('Your move', { ...SELECTED, inverse: true });
  const isStuck = round?.awaited.some((other) => !room.isHere(other));
  const waiting = waitingFor(room) ?? '';
  const count = round?.awaited.length ?? 0;
  return cell(
    count > 1 && displayWidth(waiting) > TURN_WIDTH
      ? `Waiting for ${count}`
      : shorten(waiting, TURN_WIDTH, ellipsis),
    { tone: isStuck ? 'theirs' : 'dim' },
  );
}

export function companyOf(
  visitor: Visitor,
  isAnimating: boolean,
  ellipsis: string,
  onRefused: (text: string) => void,
): Company {
  const { room, person, sharedGame } = visitor;
  return {
    seat: person && visitor.isSeated && sharedGame ? room.seats.indexOf(person) : undefined,
    turn: !isAnimating && turnRow(visitor, ellipsis),
    forbidsHints: room.plan?.noHints,
    others: [...room.visitors].flatMap((other) =>
      other !== visitor && other.person && sharedGame?.seats.includes(other.person)
        ? { name: other.person.name, ...(!isAnimating && other.marks) }
        : [],
    ),
    ownerOf(move) {
      const owner = sharedGame?.ownerOf(move);
      return owner && { name: owner.name, isViewer: owner === person };
    },
    show: (marks) => visitor.show(marks),
    point(choice) {
      const refusal = refusalOf(() => visitor.point(choice));
      if (refusal) onRefused(refusal);
    },
  };
}

export function tableKeys({ person, isHost }: Visitor): KeyHint[] {
  const talk: KeyHint[] = person || isHost ? [[TALK, 'chat']] : [];
  return [HELP_KEY, ...talk, [PEOPLE, 'table'], [BACK, 'leave']];
}

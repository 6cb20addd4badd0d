import { refusalOf } from '#engine/util/errors.js';
import { pauseSentence } from '#narration/games/tactics/contest/places.js';
import { leadersLine, waitingFor } from '#narration/room.js';
import type { Visitor } from '#play/room/visitor.js';
import { displayWidth, shorten } from '#terminal/width.js';
import { HELP_KEY } from '#ui/components/Frame.js';
import type { OtherPlayers } from '#ui/gameScreen/view.js';
import { BACK, PEOPLE, TALK, type KeyHint } from '#ui/input/actions.js';
import { column, SELECTED, type Row } from '#ui/text/row.js';
import type { Look } from '#ui/theme/theme.js';
import { progressRow } from '../contest/parts.js';
import { QUESTION_WIDTH } from '../contest/PlayContest.js';

const TURN_WIDTH = 30;

/** Whom the round is waiting for. */
export function turnRow(visitor: Visitor, width: number, ellipsis: string, botKey: string): Row {
  const { room, person, contest } = visitor;
  const { round } = room;
  const cell = (text: string, look: Look): Row => text && column(` ${text} `, displayWidth(text) + 2, look);
  if (round?.isOver) return cell(leadersLine(room, TURN_WIDTH), { tone: 'accent' });
  if (contest?.castle.isPaused)
    return !contest.readiness?.awaits(person) && cell(pauseSentence(contest), { tone: 'accent' });
  if (contest) return progressRow(contest, person, width - QUESTION_WIDTH);
  const [absent] = visitor.may('giveToBot') ? (visitor.sharedGame?.missing ?? []) : [];
  if (absent)
    return cell(`${absent.name} is away: ${botKey} lets a bot play`, { tone: 'theirs', bold: true });
  if (visitor.mayMove) return cell('Your move', { ...SELECTED, inverse: true });
  const isStuck = visitor.sharedGame?.missing.length;
  const waiting = waitingFor(room) ?? '';
  const count = round?.awaited.length ?? 0;
  return cell(
    count > 1 && displayWidth(waiting) > TURN_WIDTH
      ? `Waiting for ${count}`
      : shorten(waiting, TURN_WIDTH, ellipsis),
    { tone: isStuck ? 'theirs' : 'dim' },
  );
}

export function otherPlayersOf(
  visitor: Visitor,
  isAnimating: boolean,
  onRefused: (text: string) => void,
): OtherPlayers {
  const { room, person, sharedGame } = visitor;
  return {
    seat: person && visitor.isSeated && sharedGame ? room.seats.indexOf(person) : undefined,

    forbidsHints: room.plan?.noHints,
    others: [...room.visitors].flatMap((other) =>
      other !== visitor && other.person && sharedGame?.seats.includes(other.person)
        ? { name: other.person.name, ...(!isAnimating && other.cursorAndPencil) }
        : [],
    ),
    ownerOf(move) {
      const owner = sharedGame?.ownerOf(move);
      return owner && { name: owner.name, isViewer: owner === person };
    },
    show: (cursorAndPencil) => visitor.show(cursorAndPencil),
    point(choice) {
      const refusal = refusalOf(() => visitor.point(choice));
      if (refusal) onRefused(refusal);
    },
  };
}

export function roomKeys(visitor: Visitor): KeyHint[] {
  const talk: KeyHint[] = visitor.may('chat') ? [[TALK, 'chat']] : [];
  return [HELP_KEY, ...talk, [PEOPLE, 'table'], [BACK, 'leave']];
}

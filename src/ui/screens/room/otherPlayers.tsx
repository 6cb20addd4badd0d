import type { ReactNode } from 'react';
import { refusalOf } from '#engine/util/errors.js';
import { pauseSentence } from '#narration/games/tactics/contest/places.js';
import { leadersLine, waitingFor } from '#narration/room.js';
import { counted } from '#narration/words.js';
import type { Visitor } from '#play/room/visitor.js';
import { HELP_KEY } from '#ui/components/Frame.js';
import { Text } from '#ui/components/Text.js';
import type { OtherPlayers } from '#ui/gameScreen/view.js';
import { BACK, BOT, PEOPLE, TALK, type KeyHint } from '#ui/input/actions.js';
import { useServices } from '#ui/services.js';
import { fullest } from '#ui/text/fitting.js';
import { OthersProgress } from '../contest/parts.js';

const TURN_WIDTH = 30;

/** Whom the round is waiting for. */
export function WhoseTurn({ visitor }: { visitor: Visitor }): ReactNode {
  const { keymap } = useServices();
  const { room, person, contest, sharedGame } = visitor;
  const [absent] = sharedGame?.missing ?? [];
  if (room.round?.isOver) return <Text tone="accent">{leadersLine(room, TURN_WIDTH)}</Text>;
  if (contest?.castle.isPaused)
    return !contest.readiness?.awaits(person) && <Text tone="accent">{pauseSentence(contest)}</Text>;
  if (contest) return <OthersProgress contest={contest} viewer={person} />;
  if (absent && visitor.may('giveToBot'))
    return (
      <Text tone="theirs" bold>
        {absent.name} is away: {keymap.shortLabel(BOT)} lets a bot play
      </Text>
    );
  if (visitor.mayMove)
    return (
      <Text tone="accent" bold inverse>
        {' '}
        Your move{' '}
      </Text>
    );
  const waiting = fullest(
    TURN_WIDTH,
    waitingFor(room) ?? '',
    `Waiting for ${counted(room.round?.awaited.length ?? 0, 'player')}`,
  );
  return <Text tone={absent ? 'theirs' : 'dim'}>{waiting}</Text>;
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

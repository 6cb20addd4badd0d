import { useState, type ReactNode } from 'react';
import { cycled } from '#engine/util/lists.js';
import type { Contest } from '#play/room/contest.js';
import type { Person } from '#play/room/round.js';
import type { Visitor } from '#play/room/visitor.js';
import { Text } from '#ui/components/Text.js';
import type { Footer } from '#ui/gameScreen/view.js';
import { CONFIRM, NEXT, PREVIOUS, WATCH, type KeyHint } from '#ui/input/actions.js';
import { stepOf, useKeys } from '#ui/input/useKeys.js';
import { ContestPodium, useReadyKey, Waiting } from '../contest/parts.js';
import { roomKeys } from './otherPlayers.js';
import { SharedPlay } from './SharedPlay.js';
import { useAfterRound } from './useAfterRound.js';

interface ContestPlayProps {
  contest: Contest;
  visitor: Visitor;
  onLeave(): void;
}

function Results({ contest, visitor, onLeave }: ContestPlayProps): ReactNode {
  const { person } = visitor;
  const ending = useAfterRound(visitor, contest.isOver, onLeave);
  const isAwaited = contest.readiness?.awaits(person);
  const countdown = `Next castle in ${contest.readiness?.clock.secondsLeft} s, or when all are ready.`;
  const ready: KeyHint[] = isAwaited ? [[CONFIRM, 'ready']] : [];
  return (
    <ContestPodium
      contest={contest}
      viewer={person}
      next={contest.isOver ? ending.prompt : countdown}
      keys={contest.isOver ? ending.keys : [...ready, ...roomKeys(visitor)]}
    />
  );
}

/** For one who has no moves left to make: how it went, the other boards if they may and wish, and then the podium. */
function Gallery(props: ContestPlayProps): ReactNode {
  const { contest, visitor } = props;
  const [wanted, setWanted] = useState<Person>();
  const { awaited } = contest;
  const mayWatch = awaited.length > 0 && visitor.may('watchBoard');
  const watched =
    mayWatch && wanted ? (awaited.find((person) => person === wanted) ?? awaited[0]) : undefined;
  useKeys((press) => {
    if (press.is(WATCH)) setWanted(watched ? undefined : awaited[0]);
    if (watched && press.is(NEXT, PREVIOUS))
      setWanted(cycled(awaited, watched, stepOf(press, [PREVIOUS], [NEXT])));
  }, mayWatch);
  if (contest.podium) return <Results {...props} />;

  const offer: KeyHint[] = mayWatch ? [[WATCH, 'watch the others']] : [];
  const waiting = (
    <Waiting contest={contest} viewer={visitor.person} keys={[...offer, ...roomKeys(visitor)]} />
  );
  const match = contest.matchOf(watched);
  if (!watched || !match) return waiting;
  const footer: Footer = {
    prompt: (
      <Text tone="ours" bold>
        Watching {watched.name}
      </Text>
    ),
    keys: [
      ...(awaited.length > 1 ? [[NEXT, 'another board'] as KeyHint] : []),
      [WATCH, 'stop'],
      ...roomKeys(visitor),
    ],
  };
  return (
    <SharedPlay
      key={match.save.startedAt}
      match={match}
      visitor={visitor}
      footer={footer}
      afterwards={waiting}
    />
  );
}

export function ContestPlay(props: ContestPlayProps): ReactNode {
  const { contest, visitor } = props;
  const own = contest.matchOf(visitor.person);
  const ready = useReadyKey(contest, visitor.person);
  const gallery = <Gallery {...props} />;
  return own ? <SharedPlay match={own} visitor={visitor} footer={ready} afterwards={gallery} /> : gallery;
}

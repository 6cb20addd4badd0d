import { Box } from 'ink';
import { useEffect, useState, type ReactNode } from 'react';
import { parsePlayerName } from '#engine/players.js';
import { clockFace } from '#narration/games/tactics/contest/places.js';
import { askingLine, championLines, closingLines, NAME_PROMPT, SEAT_REFUSED } from '#narration/room.js';
import { planOf, roundTitle } from '#narration/rounds.js';
import type { Visitor } from '#play/room/visitor.js';
import { trailScene } from '#ui/art/scenes.js';
import { Coverable } from '#ui/components/Coverable.js';
import { ScenicPage } from '#ui/components/ScenicPage.js';
import { Column, Line, Text } from '#ui/components/Text.js';
import { TextField } from '#ui/components/TextField.js';
import { views } from '#ui/games/list.js';
import { RivalPicker } from '#ui/gameScreen/RivalPicker.js';
import { useStore } from '#ui/hooks/useStore.js';
import { BACK, HELP, PEOPLE } from '#ui/input/actions.js';
import { useConfirmation } from '#ui/input/useConfirmation.js';
import { useInputCapture, useKeys } from '#ui/input/useKeys.js';
import { useServices } from '#ui/services.js';
import { OwnPages } from '../contest/OwnPages.js';
import { contestStatus, useTimeWarning } from '../contest/parts.js';
import { ChatLine } from './ChatLine.js';
import { ContestPlay } from './ContestPlay.js';
import { Invitation } from './Invitation.js';
import { People } from './People.js';
import { leavingQuestion, useTableQuestion } from './questions.js';
import { nextChoice } from './roundLines.js';
import { SharedPlay } from './SharedPlay.js';
import { useBell } from './useBell.js';

function NamePage({ visitor }: { visitor: Visitor }): ReactNode {
  const { room, asksFor, wasRefused } = visitor;
  const answer = asksFor ? askingLine(asksFor) : wasRefused && SEAT_REFUSED;
  const late = room.isPlaying && !visitor.mayAskForSeat;
  return (
    <ScenicPage
      title={room.plan ? roundTitle(room.plan) : 'The table'}
      scene={room.plan ? views[room.plan.game].scene : trailScene}
      prompt={
        answer ? (
          <Text tone="accent">{answer}</Text>
        ) : (
          <>
            {NAME_PROMPT}
            {late && <Text tone="dim"> You can sit down for the next game.</Text>}
          </>
        )
      }
      keys={[
        ['Enter', 'sit down'],
        ['Esc', 'leave'],
      ]}
    >
      <Box flexDirection="column" alignItems="center" marginBottom={1}>
        {visitor.may('seeCodes') ? (
          <Invitation visitor={visitor} />
        ) : (
          <>
            <Line tone="accent" bold>
              WELCOME TO THE TABLE!
            </Line>
            <Column width={56} align="center" tone="dim">
              {room.present.map(({ name }) => name).join(', ')}
            </Column>
          </>
        )}
      </Box>
      <TextField
        key={String(wasRefused)}
        label="Name"
        width={56}
        placeholder={visitor.mayAskForSeat ? '' : parsePlayerName('', room.people.all.length)}
        clearsOnError
        onSubmit={(name) => visitor.takeName(name)}
      />
    </ScenicPage>
  );
}

interface RoomPagesProps {
  visitor: Visitor;
  stage: unknown;
  /** Whether a question has the bottom lines. */
  isAsking: boolean;
  isSpeaking: boolean;
  setIsSpeaking(isSpeaking: boolean): void;
  onLeave(): void;
}

function RoomPages({ visitor, stage, isAsking, onLeave, ...chat }: RoomPagesProps): ReactNode {
  const { navigation } = useServices();
  const { room, needsName, sharedGame, contest } = visitor;
  const { round, plan } = room;
  // A host who reopens a room starts on the page of people, to pass on its codes.
  const [peopleDuring, setPeopleDuring] = useState(visitor.isHost ? stage : undefined);
  const [showsRivals, setShowsRivals] = useState(false);
  const showsPeople = !round || peopleDuring === stage;
  useKeys(
    ({ is }) => {
      if (needsName) return void (is(BACK) && navigation.go({ to: 'menu' }));
      if (is(HELP)) navigation.push({ to: 'help', topic: showsPeople || !plan ? 'table' : plan.game });
      if (round && (is(PEOPLE) || (showsPeople && is(BACK))))
        setPeopleDuring(showsPeople ? undefined : stage);
      else if (is(BACK)) onLeave();
    },
    !showsRivals || round !== undefined,
  );

  if (needsName) return <NamePage visitor={visitor} />;
  if (showsRivals && !round) {
    const choice = nextChoice(room);
    const close = (): void => setShowsRivals(false);
    return (
      <RivalPicker
        kind={choice.kind}
        bots={choice.bots}
        onChange={(bots) => visitor.choose(planOf({ ...choice, bots }))}
        onDone={close}
        onBack={close}
      />
    );
  }
  return (
    <Box>
      {round && (
        <Coverable key={(contest?.boards ?? round.matches)[0].save.startedAt} isCovered={showsPeople}>
          {sharedGame && <SharedPlay match={sharedGame.match} visitor={visitor} onLeave={onLeave} />}
          {contest && <ContestPlay contest={contest} visitor={visitor} onLeave={onLeave} />}
        </Coverable>
      )}
      {showsPeople && (
        <People
          visitor={visitor}
          onBack={() => setPeopleDuring(undefined)}
          onRivals={() => setShowsRivals(true)}
        />
      )}
      <ChatLine
        {...chat}
        visitor={visitor}
        showsLatest={!showsPeople && !isAsking}
        hidesNews={contest !== undefined && !(visitor.mayMove && contest.castle.isLate)}
      />
    </Box>
  );
}

/** The clock that is running for this person, or that it has run out. */
function clockStatus({ contest, sharedGame, person }: Visitor): ReactNode[] {
  if (contest) return contestStatus(contest);
  if (person?.standIn && sharedGame && !sharedGame.match.outcome)
    return [
      <Text tone="accent" bold>
        a bot has your seat
      </Text>,
    ];
  const seconds = person && sharedGame?.clocks.secondsLeftFor(person);
  return [
    seconds && (
      <Text tone="accent" bold>
        your turn {clockFace(seconds)}
      </Text>
    ),
  ];
}

/** A hosted table, for its host and its guests alike: a name, the room, and then game after game. */
export function InRoom({ visitor }: { visitor: Visitor }): ReactNode {
  const { navigation, launcher, terminal } = useServices();
  const { room, needsName, contest, person } = visitor;
  useStore(room.subscribe, () => room.version);
  const [isLeaving, setIsLeaving] = useState(false);
  const [isSpeaking, setIsSpeaking] = useState(false);
  useBell(visitor);
  useTimeWarning(contest, person);

  // However the host gets away from this screen, the table closes. A guest's connection takes its own leave.
  useEffect(() => (visitor.isHost ? () => visitor.leave() : undefined), [visitor]);
  // The champion is also named in the shell, since Ctrl+C leaves no screen to do it on.
  useEffect(() => {
    if (visitor.isHost) terminal.printOnExit(room, () => championLines(room));
  }, [visitor, terminal, room]);

  const leave = (): void => {
    if (visitor.isHost) visitor.leave();
    navigation.go({ to: 'menu' });
    closingLines(room).forEach((line) => launcher.notices.show(line));
  };
  const settle = (isMeant: boolean): void => (isMeant ? leave() : setIsLeaving(false));
  useConfirmation(isLeaving ? settle : undefined);
  // The key that takes a seat back from the computer does nothing more.
  useInputCapture(() => visitor.noteActivity());
  const asked = useTableQuestion(visitor, isLeaving || isSpeaking || needsName);
  const question = isLeaving ? leavingQuestion(visitor) : asked;

  const stage = contest?.stage ?? room.round;
  return (
    <OwnPages pinned={{ status: clockStatus(visitor), question }} stage={stage}>
      <RoomPages
        visitor={visitor}
        stage={stage}
        isAsking={question !== undefined}
        isSpeaking={isSpeaking}
        setIsSpeaking={setIsSpeaking}
        onLeave={() => setIsLeaving(true)}
      />
    </OwnPages>
  );
}

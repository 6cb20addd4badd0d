import { Box } from 'ink';
import { useEffect, useState, type ReactNode } from 'react';
import { parsePlayerName } from '../../../engine/players.js';
import {
  askingLine,
  championLines,
  closingLines,
  NAME_PROMPT,
  SEAT_REFUSED,
  seatQuestion,
} from '../../../narration/room.js';
import { choiceOf, planOf, roundTitle } from '../../../narration/rounds.js';
import type { Visitor } from '../../../play/room/visitor.js';
import { trailScene } from '../../art/scenes.js';
import { Coverable } from '../../components/Coverable.js';
import { useBody } from '../../components/Frame.js';
import { Rows } from '../../components/Rows.js';
import { ScenicPage } from '../../components/ScenicPage.js';
import { TEXT_FIELD_HEIGHT, TextField } from '../../components/TextField.js';
import { views } from '../../games/list.js';
import { RivalPicker } from '../../gameScreen/RivalPicker.js';
import type { GameScreen } from '../../gameScreen/view.js';
import { useStore } from '../../hooks/useStore.js';
import { BACK, HELP, NO, PEOPLE, YES } from '../../input/actions.js';
import { useConfirmation } from '../../input/useConfirmation.js';
import { useInputCapture, useKeys } from '../../input/useKeys.js';
import { useServices } from '../../services.js';
import { centered, dim, strong, tint } from '../../text/row.js';
import { ChatLine } from './ChatLine.js';
import { ContestPlay } from './ContestPlay.js';
import { Invitation } from './Invitation.js';
import { People } from './People.js';
import { FIRST_ROUND } from './roundLines.js';
import { SharedPlay } from './SharedPlay.js';
import { useBell } from './useBell.js';

function NamePage({ visitor }: { visitor: Visitor }): ReactNode {
  const { room, asksFor, wasRefused } = visitor;
  const answer = asksFor ? askingLine(asksFor) : wasRefused && SEAT_REFUSED;
  const width = Math.min(useBody().width - 2, 56);
  const here = room.present.map(({ name }) => name).join(', ');
  return (
    <ScenicPage
      title={room.plan ? roundTitle(room.plan) : 'The table'}
      scene={room.plan ? views[room.plan.game].help.scene : trailScene}
      contentHeight={TEXT_FIELD_HEIGHT + 5}
      prompt={
        answer
          ? tint('accent', answer)
          : [
              NAME_PROMPT,
              room.isPlaying && !visitor.mayAskForSeat && dim(' You can sit down for the next game.'),
            ]
      }
      keys={[
        ['Enter', 'sit down'],
        ['Esc', 'leave'],
      ]}
    >
      <Box flexDirection="column" marginBottom={1}>
        {visitor.may('seeCodes') ? (
          <Invitation visitor={visitor} />
        ) : (
          <Rows width={width} rows={[strong('accent', 'WELCOME TO THE TABLE!'), dim(here)].map(centered)} />
        )}
      </Box>
      <TextField
        key={String(wasRefused)}
        label="Name"
        width={width}
        placeholder={visitor.mayAskForSeat ? '' : parsePlayerName('', room.people.all.length)}
        clearsOnError
        onSubmit={(name) => visitor.takeName(name)}
      />
    </ScenicPage>
  );
}

function leavingQuestion({ isHost, room }: Visitor): GameScreen['footer'] {
  const question = isHost
    ? `Close the table for everyone? The ${room.isPlaying ? 'game' : 'tally'} is saved.`
    : 'Leave the table?';
  return {
    prompt: strong('theirs', question),
    keys: [
      [YES, isHost ? 'close it' : 'leave'],
      [NO, 'stay'],
    ],
  };
}

/** While someone waits for the host to give them a seat, its keys and its bottom lines. */
function useSeatRequest(visitor: Visitor, isBusy: boolean): GameScreen['footer'] | undefined {
  const question = visitor.may('giveSeat') && seatQuestion(visitor.room);
  useInputCapture(
    (_input, press) => {
      if (!press?.is(YES, NO)) return false;
      visitor.giveSeat(press.is(YES));
      return true;
    },
    Boolean(question) && !isBusy,
  );
  return question
    ? {
        prompt: strong('accent', question),
        keys: [
          [YES, 'give it'],
          [NO, 'refuse'],
        ],
      }
    : undefined;
}

/** A hosted table, for its host and its guests alike: a name, the room, and then game after game. */
export function InRoom({ visitor }: { visitor: Visitor }): ReactNode {
  const { navigation, launcher, terminal } = useServices();
  const { room, needsName, sharedGame, contest } = visitor;
  useStore(room.subscribe, () => room.version);
  const { round, plan } = room;
  // The page of people closes whenever the room moves on: to another game, to a podium, or to the next castle.
  const stage = contest?.podium ?? contest?.castle ?? round;
  // A host who reopens a room starts on that page, to pass on its codes.
  const [peopleDuring, setPeopleDuring] = useState(visitor.isHost ? stage : undefined);
  const [isLeaving, setIsLeaving] = useState(false);
  const [showsRivals, setShowsRivals] = useState(false);
  const showsPeople = !round || peopleDuring === stage;
  useBell(visitor);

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
  useKeys(
    ({ is }) => {
      if (needsName) return void (is(BACK) && navigation.go({ to: 'menu' }));
      if (is(HELP)) navigation.push({ to: 'help', topic: showsPeople || !plan ? 'table' : plan.game });
      if (round && (is(PEOPLE) || (showsPeople && is(BACK))))
        setPeopleDuring(showsPeople ? undefined : stage);
      else if (is(BACK)) setIsLeaving(true);
    },
    !showsRivals || round !== undefined,
  );

  const [isSpeaking, setIsSpeaking] = useState(false);
  const request = useSeatRequest(visitor, isLeaving || isSpeaking || needsName);
  if (needsName) return <NamePage visitor={visitor} />;
  if (showsRivals && !round) {
    const choice = plan ? choiceOf(plan) : FIRST_ROUND;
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

  const question = isLeaving ? leavingQuestion(visitor) : request;
  const onLeave = (): void => setIsLeaving(true);
  return (
    <Box>
      {round && (
        <Coverable key={(contest?.boards ?? round.matches)[0].save.startedAt} isCovered={showsPeople}>
          {sharedGame && (
            <SharedPlay match={sharedGame.match} visitor={visitor} question={question} onLeave={onLeave} />
          )}
          {contest && (
            <ContestPlay contest={contest} visitor={visitor} question={question} onLeave={onLeave} />
          )}
        </Coverable>
      )}
      {showsPeople && (
        <People
          visitor={visitor}
          question={question}
          onBack={() => setPeopleDuring(undefined)}
          onRivals={() => setShowsRivals(true)}
        />
      )}
      <ChatLine
        isSpeaking={isSpeaking}
        setIsSpeaking={setIsSpeaking}
        visitor={visitor}
        showsLatest={!showsPeople && !question && !sharedGame?.proposal}
        hidesNews={contest !== undefined && !(visitor.mayMove && contest.castle.isLate)}
      />
    </Box>
  );
}

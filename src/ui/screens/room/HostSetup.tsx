import { useState, type ReactNode } from 'react';
import { InputError } from '#engine/util/errors.js';
import { gameTitle } from '#narration/catalogue.js';
import { firstChoice, planOf } from '#narration/rounds.js';
import { counted } from '#narration/words.js';
import type { Match } from '#play/matches/match.js';
import {
  addressOf,
  ANY_NETWORK,
  THIS_MACHINE,
  USUAL_PORT,
  type HostOptions,
  type RoomOptions,
} from '#play/room/hosting.js';
import { resumeMatchAtTable, resumeRoom, roomHolding } from '#play/room/reopening.js';
import type { SavedRoom } from '#saves/rooms.js';
import { trailScene } from '#ui/art/scenes.js';
import { CHOOSE_KEYS, MENU_KEYS } from '#ui/components/Frame.js';
import { Menu } from '#ui/components/Menu.js';
import { ScenicPage } from '#ui/components/ScenicPage.js';
import { RivalPicker } from '#ui/gameScreen/RivalPicker.js';
import { CONFIRM, LEFT, RIGHT } from '#ui/input/actions.js';
import { stepOf } from '#ui/input/useKeys.js';
import { useScreenKeys } from '#ui/input/useScreenKeys.js';
import { useServices } from '#ui/services.js';
import { PortPage } from './PortPage.js';
import { cyclingLine, FIRST_KIND, FormValue, roundLines, type FormLine } from './roundLines.js';

function audienceOf(listen: string): string {
  if (listen === THIS_MACHINE) return 'this computer';
  return listen === ANY_NETWORK ? 'my network' : listen;
}

/** What `host` takes as flags. Given a game that was saved at a table, it offers to reopen that. */
export function HostSetup({ saved }: { saved?: Match }): ReactNode {
  const { navigation, launcher, openRoom, terminal } = useServices();
  const [choice, setChoice] = useState(firstChoice(FIRST_KIND));
  const [lastRoom] = useState(() => (saved ? undefined : launcher.storage.rooms.all().at(0)));
  const [itsRoom] = useState(() => saved && roomHolding(launcher, saved.save)?.room);
  const [where, setWhere] = useState<Omit<HostOptions, 'roomOptions'>>({ isWatching: false });
  const [showsRivals, setShowsRivals] = useState(false);
  const [index, setIndex] = useState(0);
  const [typedPort, setTypedPort] = useState<string>();

  const open = (optionsOf: () => RoomOptions): void => {
    const release = terminal.queue.hold();
    void (async () => {
      try {
        const visitor = await openRoom?.({ ...where, roomOptions: optionsOf() });
        if (visitor) navigation.go({ to: 'room', visitor });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        launcher.notices.show(error.message);
      } finally {
        release();
      }
    })();
  };

  const { isWatching } = where;
  const { listen, port } = addressOf(where, itsRoom);
  const before = addressOf({}, itsRoom);
  const portLine: FormLine = {
    ...cyclingLine(
      'Port',
      port === 0 ? 'any free one' : String(port),
      'Type another if some program has this one.',
      [...new Set([USUAL_PORT, 0, before.port, port])],
      port,
      (next) => setWhere({ ...where, port: next }),
    ),
    choose: () => setTypedPort(''),
  };
  const address = [
    cyclingLine(
      'Open to',
      audienceOf(listen),
      'Friends on other computers need "my network".',
      [...new Set([THIS_MACHINE, ANY_NETWORK, before.listen])],
      listen,
      (next) => setWhere({ ...where, listen: next }),
    ),
    portLine,
  ];
  const reopen = (
    label: string,
    value: string,
    room: SavedRoom | undefined,
    optionsOf: () => RoomOptions,
  ): FormLine => {
    const at = addressOf(where, room);
    return {
      label,
      value,
      help: `With its tally, on port ${at.port}, open to ${audienceOf(at.listen)}.`,
      choose: () => open(optionsOf),
    };
  };
  const lines: FormLine[] = saved
    ? [
        reopen(
          'Reopen the table',
          `${gameTitle(saved.save)}, ${counted(saved.moves, 'move')} in`,
          itsRoom,
          () => resumeMatchAtTable(launcher, saved),
        ),
        ...address,
        {
          label: 'Play on here',
          value: '',
          help: 'At this one keyboard, with the seed on show.',
          choose: () => navigation.go({ to: 'play', match: saved, isAwayFromRoom: true }),
        },
      ]
    : [
        {
          label: 'Open the table',
          value: '',
          help: 'You get a line to send to friends. They need only ssh.',
          choose: () => open(() => ({ plan: planOf(choice) })),
        },
        ...roundLines(choice, setChoice, () => setShowsRivals(true)),
        cyclingLine(
          'You',
          isWatching ? 'watch' : 'play',
          'The host need not take a seat.',
          [false, true],
          isWatching,
          (next) => setWhere({ ...where, isWatching: next }),
        ),
        ...address,
        ...(lastRoom
          ? [
              reopen('Reopen the last', lastRoom.people.map(({ name }) => name).join(', '), lastRoom, () =>
                resumeRoom(launcher, lastRoom),
              ),
            ]
          : []),
      ];
  const line = lines[Math.min(index, lines.length - 1)];

  useScreenKeys(
    'table',
    (press) => {
      if (press.is(LEFT, RIGHT)) line.cycle?.(stepOf(press, [LEFT], [RIGHT]));
    },
    !showsRivals && typedPort === undefined,
  );

  if (typedPort !== undefined) {
    const done = (typed: number = port): void => {
      setWhere({ ...where, port: typed });
      setTypedPort(undefined);
    };
    return <PortPage initial={typedPort} onDone={done} />;
  }
  if (showsRivals) {
    const close = (): void => setShowsRivals(false);
    return (
      <RivalPicker
        kind={choice.kind}
        bots={choice.bots}
        onChange={(bots) => setChoice({ ...choice, bots })}
        onDone={close}
        onBack={close}
      />
    );
  }
  return (
    <ScenicPage
      title="Host a table"
      scene={trailScene}
      prompt={line.help}
      keys={[CHOOSE_KEYS, [CONFIRM, line.cycle ? 'change' : 'open'], ...MENU_KEYS]}
    >
      <Menu
        key={lines.map(({ label }) => label).join()}
        name={saved ? 'reopen' : 'host'}
        entries={lines.map((each) => ({ ...each, about: <FormValue {...each} /> }))}
        width={56}
        onDigit={(digit) => line === portLine && setTypedPort(digit)}
        onHighlight={setIndex}
      />
    </ScenicPage>
  );
}

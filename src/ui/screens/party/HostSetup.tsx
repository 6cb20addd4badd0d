import { useState, type ReactNode } from 'react';
import { BELTS, type Belt } from '../../../engine/belts.js';
import { GAME_IDS, games, type GameId } from '../../../engine/games/list.js';
import { InputError } from '../../../engine/util/errors.js';
import { cycled } from '../../../engine/util/lists.js';
import { gameTitle } from '../../../narration/catalogue.js';
import { narrators } from '../../../narration/games/list.js';
import { counted } from '../../../narration/words.js';
import type { Match } from '../../../play/matches/match.js';
import { ANY_NETWORK, planToResume, THIS_MACHINE, USUAL_PORT } from '../../../play/party/hosting.js';
import type { PartyPlan } from '../../../play/party/party.js';
import type { SavedGame } from '../../../saves/format.js';
import { trailScene } from '../../art/scenes.js';
import { CHOOSE_KEYS, MENU_KEYS } from '../../components/Frame.js';
import { Menu, type MenuEntry } from '../../components/Menu.js';
import { ScenicPage } from '../../components/ScenicPage.js';
import { useLatestUnfinished } from '../../hooks/useRecords.js';
import { ACT, LEFT, RIGHT } from '../../input/actions.js';
import { stepOf, useScreenKeys } from '../../input/useKeys.js';
import { useServices } from '../../services.js';
import { RivalPicker, rivalsSummary } from '../../table/RivalPicker.js';
import { dim, tint } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';
import { PortPage } from './PortPage.js';

interface Form {
  game: GameId;
  belt: Belt;
  bots: Belt[];
  isWatching: boolean;
  listen: string;
  port: number;
}

const FIRST_FORM: Form = {
  game: GAME_IDS.find((id) => narrators[id].group === 'Together') ?? GAME_IDS[0],
  belt: 'green',
  bots: [],
  isWatching: false,
  listen: THIS_MACHINE,
  port: USUAL_PORT,
};

interface Line extends MenuEntry {
  help: string;
  turn?(step: number): void;
}

/** What `host` takes as flags. Given a game that was saved at a table, it offers to reopen that. */
export function HostSetup({ saved }: { saved?: Match }): ReactNode {
  const { navigation, lobby, openTable, terminal } = useServices();
  const { left, right } = useTheme().glyphs;
  const [form, setForm] = useState(FIRST_FORM);
  const [showsRivals, setShowsRivals] = useState(false);
  const [index, setIndex] = useState(0);
  const [typedPort, setTypedPort] = useState<string>();
  const { latest } = useLatestUnfinished();
  const { game, belt, bots, ...where } = form;
  const { seating } = games[game];
  const { belts, usual } = narrators[game];

  const takesRivals = seating.mostRivals > 0;

  const open = (planOf: () => PartyPlan): void => {
    const release = terminal.queue.hold();
    void (async () => {
      try {
        const visitor = await openTable?.({ ...where, plan: planOf() });
        if (visitor) navigation.go({ to: 'party', visitor });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        lobby.notices.post(error.message);
      } finally {
        release();
      }
    })();
  };

  function choice<Key extends keyof Form>(
    label: string,
    key: Key,
    values: readonly Form[Key][],
    shown: string,
    help: string,
  ): Line {
    const turn = (step: number): void => setForm({ ...form, [key]: cycled(values, form[key], step) });
    return {
      label,
      about: [dim(`${left} `), tint('ours', shown), dim(` ${right}`)],
      help,
      turn,
      choose: () => turn(1),
    };
  }

  const newTable: Line[] = [
    {
      label: 'Open the table',
      help: 'You get a line to send to your friends. They need only ssh.',
      choose: () => open(() => ({ game, given: { ...usual?.(belt), ...(takesRivals && { bots }) } })),
    },
    choice('Game', 'game', GAME_IDS, narrators[game].title, seating.about),
    belts
      ? choice('Belt', 'belt', BELTS, belt, `${belts[belt]}.`)
      : {
          label: 'Rivals',
          about: takesRivals ? rivalsSummary(bots) : dim('not in this game'),
          help: 'Computer rivals sit after the people.',
          choose: () => setShowsRivals(takesRivals),
        },
    choice(
      'You',
      'isWatching',
      [false, true],
      form.isWatching ? 'watch' : 'play',
      'The host need not take a seat.',
    ),
  ];
  const port: Line = {
    ...choice(
      'Port',
      'port',
      [...new Set([USUAL_PORT, 0, form.port])],
      form.port === 0 ? 'any free one' : String(form.port),
      'Type another if some program has this one.',
    ),
    choose: () => setTypedPort(''),
  };
  const address: Line[] = [
    choice(
      'Open to',
      'listen',
      [THIS_MACHINE, ANY_NETWORK],
      form.listen === THIS_MACHINE ? 'this computer' : 'my network',
      'Friends on other computers need "my network".',
    ),
    port,
  ];
  const reopen = (label: string, save: SavedGame, matchOf: () => Match): Line => ({
    label,
    about: `${gameTitle(save)}, ${counted(save.turns.length, 'move')} in`,
    help: 'Everyone gets their seat back, with a new Join line.',
    choose: () => open(() => planToResume(matchOf())),
  });
  const lines: Line[] = saved
    ? [
        reopen('Reopen the table', saved.save, () => saved),
        ...address,
        {
          label: 'Play on here',
          help: 'At this one keyboard, with the seed on show.',
          choose: () => navigation.go({ to: 'play', match: saved, isAwayFromTable: true }),
        },
      ]
    : [
        ...newTable,
        ...address,
        ...(latest?.save.party ? [reopen('Reopen the last', latest.save, () => lobby.resume(latest))] : []),
      ];
  useScreenKeys(
    'table',
    (press) => {
      if (press.is(LEFT, RIGHT)) lines[index].turn?.(stepOf(press, [LEFT], [RIGHT]));
      if (lines[index] === port && /^\d$/.test(press.key)) setTypedPort(press.key);
    },
    !showsRivals && typedPort === undefined,
  );

  if (typedPort !== undefined) {
    return (
      <PortPage
        initial={typedPort}
        onDone={(typed = form.port) => {
          setForm({ ...form, port: typed });
          setTypedPort(undefined);
        }}
      />
    );
  }

  if (showsRivals) {
    const close = (): void => setShowsRivals(false);
    return (
      <RivalPicker
        game={game}
        bots={bots}
        most={seating.mostRivals}
        onChange={(next) => setForm({ ...form, bots: next })}
        onDone={close}
        onBack={close}
      />
    );
  }
  return (
    <ScenicPage
      title="Host a table"
      scene={trailScene}
      contentHeight={lines.length + 2}
      prompt={lines[index].help}
      keys={[CHOOSE_KEYS, [ACT, lines[index].turn ? 'change' : 'open'], ...MENU_KEYS]}
    >
      <Menu name={saved ? 'reopen' : 'host'} entries={lines} width={56} holdsNumbers onHighlight={setIndex} />
    </ScenicPage>
  );
}

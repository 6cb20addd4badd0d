import type { ReactNode } from 'react';
import { range } from '#engine/util/lists.js';
import { arrivalsIn, everyoneIn, presenceOf, progressIn, rejoinLine } from '#narration/room.js';
import { planOf } from '#narration/rounds.js';
import { counted } from '#narration/words.js';
import type { Person } from '#play/room/round.js';
import type { Visitor } from '#play/room/visitor.js';
import { THEMES, wordFor } from '#saves/settings.js';
import type { ColorDepth } from '#terminal/capabilities.js';
import { Text } from '#ui/components/Text.js';
import type { Services } from '#ui/services.js';
import type { Theme } from '#ui/theme/theme.js';
import { cyclingLine, FormValue, nextChoice, roundLines, type FormLine } from './roundLines.js';
import { winnersIn } from './Tally.js';

/** A line of the table's list: a person, a rival, or something to do. */
export interface PeopleEntry {
  label: string;
  group?: string;
  note: ReactNode;
  help: string;
  /** What Enter does. It may throw an `InputError`. */
  action?: [does: string, act: () => void];
  cycle?(step: number): void;
  /** Whom the host can remove from here. */
  removable?: Person;
}

const PRESENCE_TONES = {
  host: 'accent',
  here: 'ours',
  away: 'theirs',
  computer: 'dim',
  removed: 'dim',
} as const;
const DEPTH_NAMES = ['none', '16', '256', 'millions'];

function personEntry(visitor: Visitor, person: Person): PeopleEntry {
  const { room, contest, sharedGame } = visitor;
  const presence = presenceOf(room, person);
  const isWaiting = presence === 'here' && room.isPlaying && !room.seats.includes(person);
  const progress = presence !== 'away' && room.isPlaying && contest && progressIn(contest, person);
  const mayGiveToBot =
    visitor.may('giveToBot') &&
    room.isPlaying &&
    sharedGame?.seats.includes(person) &&
    (presence === 'away' || presence === 'here');
  const wins = room.winsOf(person);
  return {
    label: person.name,
    note: (
      <Text tone={PRESENCE_TONES[presence]}>
        {wins > 0 && (
          <Text tone="accent" bold>
            {counted(wins, 'win')}{' '}
          </Text>
        )}
        {person === visitor.person ? 'you' : progress || (isWaiting ? 'next game' : presence)}
      </Text>
    ),
    help:
      visitor.may('seeCodes') && !room.isHere(person) && presence !== 'removed'
        ? rejoinLine(room, person)
        : '',
    action: mayGiveToBot ? ['give to a bot', () => visitor.giveToBot(person)] : undefined,
    removable:
      visitor.may('remove') && person !== visitor.person && presence !== 'removed' ? person : undefined,
  };
}

function entryOfLine(line: FormLine): PeopleEntry {
  return { ...line, note: <FormValue {...line} />, action: ['change', line.choose] };
}

function displayLines({ settings, changeSettings, colors }: Services, isAscii: boolean): FormLine[] {
  return [
    cyclingLine('Theme', settings.theme, 'Only your own screen changes.', THEMES, settings.theme, (theme) =>
      changeSettings({ theme }),
    ),
    cyclingLine<ColorDepth>(
      'Colours',
      DEPTH_NAMES[colors.depth],
      'How many colours your terminal can show.',
      [0, 1, 2, 3],
      colors.depth,
      colors.choose,
    ),
    cyclingLine(
      'ASCII',
      wordFor(isAscii),
      'On, if the borders look wrong.',
      [true, false],
      isAscii,
      (ascii) => changeSettings({ ascii }),
    ),
    cyclingLine(
      'Bell',
      wordFor(settings.bell),
      'It rings, and retitles the window, on your move.',
      [true, false],
      settings.bell,
      (bell) => changeSettings({ bell }),
    ),
  ];
}

export interface PeopleActions {
  toGame(): void;
  toRivals(): void;
  /** Does something that cannot be undone, once it has been confirmed. */
  confirm(question: string, verb: string, act: () => void): void;
}

function doing(label: string, help: string, does: string, act: () => void): PeopleEntry {
  return { label, note: '', help, action: [does, act] };
}

/** What a host needs only now and then, and only when there is something to do it to. */
function tidyingEntries(visitor: Visitor, { confirm }: PeopleActions): PeopleEntry[] {
  const { room } = visitor;
  const entries = [
    visitor.may('sendWatchersAway') &&
      room.onlookers.length > 0 &&
      doing('Send the watchers away', 'The Watch line changes too.', 'send away', () =>
        visitor.sendWatchersAway(),
      ),
    visitor.may('clearTally') &&
      winnersIn(room).length > 0 &&
      doing('Clear the tally', 'Everyone starts again from no wins.', 'clear', () =>
        confirm('Clear the tally for good?', 'clear it', () => visitor.clearTally()),
      ),
  ];
  return entries.filter((entry) => entry !== false);
}

function leadingEntries(visitor: Visitor, actions: PeopleActions): PeopleEntry[] {
  const { room, contest } = visitor;
  const back = room.round
    ? [doing(room.isPlaying ? 'Back to the game' : 'Back to the results', '', 'back', actions.toGame)]
    : [];
  if (visitor.may('putAside')) {
    const callTime = doing(
      'Call time',
      'An unfinished board keeps the share that it has claimed.',
      'call time',
      () => actions.confirm('Call time for everyone?', 'call time', () => visitor.callTime()),
    );
    const putAside = doing(
      'Put the game aside',
      'It stays saved, and you can choose another.',
      'put aside',
      () => actions.confirm('Put this game aside?', 'put it aside', () => visitor.putAside()),
    );
    return [...back, ...(contest?.awaited.length ? [callTime] : []), putAside];
  }
  if (!visitor.may('choose')) return back;
  if (room.round)
    return [
      ...back,
      doing('Choose the next game', 'Everyone leaves the results.', 'choose', () => visitor.backToChoosing()),
    ];

  const choice = nextChoice(room);
  const start = (): void => {
    if (!room.plan) visitor.choose(planOf(choice));
    visitor.start();
  };
  return [
    doing('Start the game', 'Send friends the Join line, and start when they are here.', 'start', start),
    ...roundLines(
      choice,
      (next) => visitor.choose(planOf(next)),
      actions.toRivals,
      room.usualTurnSeconds,
    ).map((line) => entryOfLine(line)),
  ];
}

export function peopleEntries(
  visitor: Visitor,
  services: Services,
  { ascii }: Theme,
  actions: PeopleActions,
): PeopleEntry[] {
  const { room } = visitor;

  const arrivals = range(arrivalsIn(room)).map(() => ({
    label: 'Someone',
    note: <Text tone="dim">typing a name</Text>,
    help: '',
  }));
  return [
    ...leadingEntries(visitor, actions),
    ...[
      ...everyoneIn(room).map((person) => personEntry(visitor, person)),
      ...arrivals,
      ...tidyingEntries(visitor, actions),
    ].map((entry) => ({
      ...entry,
      group: 'People',
    })),
    ...displayLines(services, ascii).map((line) => ({ ...entryOfLine(line), group: 'Your screen' })),
  ];
}

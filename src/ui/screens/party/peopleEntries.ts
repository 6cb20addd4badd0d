import { cycled } from '../../../engine/util/lists.js';
import { presenceOf, rejoinLine } from '../../../narration/party.js';
import { wordFor } from '../../../narration/settings.js';
import { capitalized } from '../../../narration/words.js';
import type { Visitor } from '../../../play/party/visitor.js';
import type { Member } from '../../../saves/format.js';
import { THEMES } from '../../../saves/settings.js';
import type { ColorDepth } from '../../../terminal/capabilities.js';
import type { Services } from '../../services.js';
import { dim, tint, type Row } from '../../text/row.js';

/** A line of the table's list: a person, a rival, or something to do. */
export interface Entry {
  label: string;
  note: Row;
  help: string;
  /** What Enter does. It may throw an `InputError`. */
  action?: [does: string, act: () => void];
  /** Whom the host can remove from here. */
  removable?: Member;
}

const PRESENCE_TONES = {
  host: 'accent',
  here: 'ours',
  away: 'theirs',
  computer: 'dim',
  removed: 'dim',
} as const;
const DEPTH_NAMES = ['none', '16', '256', 'millions'];

function memberEntry({ party, isHost, member: own }: Visitor, member: Member): Entry {
  const presence = presenceOf(party, member);
  const isAbsent = presence === 'away' || presence === 'computer';
  return {
    label: member.name,
    note: tint(PRESENCE_TONES[presence], member === own ? 'you' : presence),
    help: isHost && isAbsent ? rejoinLine(party, member) : '',
    action: isHost && presence === 'away' ? ['give to a bot', () => party.giveToBot(member)] : undefined,
    removable: isHost && presence !== 'host' && presence !== 'removed' ? member : undefined,
  };
}

function displayEntries({ settings, changeSettings, colors }: Services, isAscii: boolean): Entry[] {
  const entry = (label: string, value: string, help: string, change: () => void): Entry => ({
    label,
    note: dim(value),
    help,
    action: ['change', change],
  });
  return [
    entry('Theme', settings.theme, 'Only your own screen changes.', () =>
      changeSettings({ theme: cycled(THEMES, settings.theme, 1) }),
    ),
    entry('Colours', DEPTH_NAMES[colors.depth], 'How many colours your terminal can show.', () =>
      colors.choose(cycled<ColorDepth>([0, 1, 2, 3], colors.depth, 1)),
    ),
    entry('ASCII', wordFor(isAscii), 'On, if the borders look wrong.', () =>
      changeSettings({ ascii: !isAscii }),
    ),
  ];
}

export function peopleEntries(
  visitor: Visitor,
  services: Services,
  isAscii: boolean,
  onBack: () => void,
): Entry[] {
  const { party, isHost } = visitor;
  const lead: Entry[] = party.match
    ? [{ label: 'Back to the game', note: '', help: '', action: ['back', onBack] }]
    : isHost
      ? [
          {
            label: 'Start the game',
            note: '',
            help: 'Send your friends the Join line, and start when they are here.',
            action: ['start', () => party.start()],
          },
        ]
      : [];
  return [
    ...lead,
    ...party.members.map((member) => memberEntry(visitor, member)),
    ...party.rivals.map((belt) => ({ label: `${capitalized(belt)} belt`, note: dim('rival'), help: '' })),
    ...displayEntries(services, isAscii),
  ];
}

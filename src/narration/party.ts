import type { Match } from '../play/matches/match.js';
import type { Remark } from '../play/party/chat.js';
import type { Pass } from '../play/party/codes.js';
import type { Party } from '../play/party/party.js';
import type { Member } from '../saves/format.js';
import { narrators } from './games/list.js';
import { sentencesFor } from './narrator.js';
import { listed } from './words.js';

export const NAME_PROMPT = 'What is your name?';
export const DEALING = 'Sensei is dealing, and checking that it can be won...';
export const AWAITING_HOST = 'The host may start another game.';

export function joinCommand({ address, codes }: Party, pass: Pass): string {
  return address.command(codes.of(pass));
}

export function rejoinLine(party: Party, member: Member): string {
  return `Rejoin: ${joinCommand(party, member)}`;
}

/** As many whole addresses as fit in `width`, and a count of the rest. */
function alsoAt(addresses: string[], width: number, shown = addresses.length): string {
  const rest = shown < addresses.length ? [`${addresses.length - shown} more`] : [];
  const line = `Also at: ${[...addresses.slice(0, shown), ...rest].join(', ')}`;
  return line.length <= width || shown === 1 ? line : alsoAt(addresses, width, shown - 1);
}

/** Scripts read the first three lines. */
export function invitation(party: Party, width = Infinity): string[] {
  const { hostKey, others } = party.address;
  return [
    `Join: ${joinCommand(party, 'join')}`,
    `Watch: ${joinCommand(party, 'watch')}`,
    `Host key: ${hostKey}`,
    ...(others.length > 0 ? [alsoAt(others, width)] : []),
  ];
}

export function remarkLine({ name, text }: Remark): string {
  return name ? `${name} says: ${text}` : text;
}

export function presenceOf(party: Party, member: Member): 'host' | 'here' | 'away' | 'computer' | 'removed' {
  if (member.standIn) return member.standIn === 'removed' ? 'removed' : 'computer';
  const visitor = party.visitorOf(member);
  return visitor ? (visitor.isHost ? 'host' : 'here') : 'away';
}

export function headcount(party: Party): string[] {
  const watchers = [...party.visitors].filter(({ member, needsName }) => !member && !needsName).length;
  return [
    `${party.members.length}${party.isGathering ? ` of ${party.room[1]}` : ''} seated`,
    ...(watchers > 0 ? [`${watchers} watching`] : []),
  ];
}

/** Nothing, while it is the computer's move. */
export function waitingFor(party: Party): string | undefined {
  const names = party.awaited.map((member) => `${member.name}${party.visitorOf(member) ? '' : ' (away)'}`);
  return names.length > 0 ? `Waiting for ${listed(names)}` : undefined;
}

/** How a finished game ended, for someone whose screen closes before they have read it. */
export function resultLines(match?: Match): string[] {
  if (!match?.outcome) return [];
  const { events, states } = match.timeline;
  const told = narrators[match.save.game].tell(events.at(-1), states.at(-2), states.at(-1));
  return sentencesFor('plain', told).map(({ text }) => text);
}

import { findNamed } from '../../engine/players.js';
import { InputError } from '../../engine/util/errors.js';
import { quoted } from '../../engine/util/text.js';
import { narrators } from '../../narration/games/list.js';
import { headcount, presenceOf, rejoinLine } from '../../narration/party.js';
import type { Party } from '../../play/party/party.js';
import type { Visitor } from '../../play/party/visitor.js';
import type { Member } from '../../saves/format.js';
import { asCommand, type PlainConsole } from '../console.js';
import { changeSetting } from '../settings.js';

export function tableHelp({ isHost }: Visitor): string[] {
  return [
    'At the table: type say and some words to chat, who for the people, set to change a setting, or quit.',
    ...(isHost
      ? ['As the host: type start to begin, bot and a name to fill an empty seat, or remove and a name.']
      : []),
  ];
}

function whoLines({ party, isHost }: Visitor): string[] {
  const lines = party.members.flatMap((member) => {
    const presence = presenceOf(party, member);
    const pencil = party.visitorOf(member)?.marks?.pencil?.map(narrators[party.game].answer) ?? [];
    return [
      `${member.name}: ${presence}.${pencil.length > 0 ? ` Pencilled in: ${pencil.join(', then ')}.` : ''}`,
      ...(isHost && (presence === 'away' || presence === 'computer')
        ? [`  ${rejoinLine(party, member)}`]
        : []),
    ];
  });
  return [`${headcount(party).join(', ')}.`, ...lines];
}

function memberNamed({ members }: Party, name: string): Member {
  const member = findNamed(members, name);
  if (!member) throw new InputError(`Nobody here is called ${quoted(name)}. Type who for the names.`);
  return member;
}

/** Carries out a command that is about the table and not the game. Says whether it was one. */
export function obeyTableCommand(out: PlainConsole, visitor: Visitor, typed: string): boolean {
  const { party } = visitor;
  const [, first = '', rest = ''] = /^(\S+)\s*(.*)$/.exec(typed) ?? [];
  const word = asCommand(first);
  if (['start', 'bot', 'remove'].includes(word) && !visitor.isHost)
    throw new InputError('Only the host can do that.');

  if (word === 'say') visitor.say(rest);
  else if (word === 'who') out.say(whoLines(visitor));
  else if (word === 'set') changeSetting(out, asCommand(rest).split(' '));
  else if (word === 'start') party.start();
  else if (word === 'bot') party.giveToBot(memberNamed(party, rest));
  else if (word === 'remove') party.remove(memberNamed(party, rest));
  else return false;
  return true;
}

import { Box } from 'ink';
import { useMemo, useState, type ReactNode } from 'react';
import { parseBelts, type Belt } from '../../../engine/belts.js';
import { refusalOf } from '../../../engine/util/errors.js';
import { range } from '../../../engine/util/lists.js';
import { narrators } from '../../../narration/games/list.js';
import { DEALING, headcount, joinCommand, remarkLine, waitingFor } from '../../../narration/party.js';
import type { Visitor } from '../../../play/party/visitor.js';
import type { Member } from '../../../saves/format.js';
import { mirrored } from '../../art/bitmap.js';
import { playerFigure } from '../../art/figures.js';
import { landscape, staged } from '../../art/landscape.js';
import { figureCut, type Scene } from '../../art/scenes.js';
import { sprite } from '../../art/sprites.js';
import { CHOOSE_KEYS, Frame, HELP_KEY, useBody } from '../../components/Frame.js';
import { List } from '../../components/List.js';
import { Panel } from '../../components/Panel.js';
import { Backdrop } from '../../components/Picture.js';
import { Rows } from '../../components/Rows.js';
import { useSelection } from '../../hooks/useSelection.js';
import { ACT, BACK, COPY, DISCARD, NO, TALK, YES, type KeyHint } from '../../input/actions.js';
import { useConfirmation, useKeys } from '../../input/useKeys.js';
import { useServices } from '../../services.js';
import type { Table } from '../../table/view.js';
import { wrapped } from '../../text/paragraph.js';
import { dim, DIM, GAP, SELECTED, strong, tint } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';
import { Invitation, invitationRows } from './Invitation.js';
import { peopleEntries } from './peopleEntries.js';

const LEAST_PANELS = 11;

/** The people stand in a row under the night sky, as many as there is room for. */
function gatheringScene(people: number, rivals: Belt[]): Scene {
  return (width, height) => {
    const cut = figureCut(width, height);
    const figures = [
      ...range(people).map((seat) => playerFigure(seat, 'stand', cut)),
      ...rivals.map((belt, index) => playerFigure(people + index, 'stand', cut, belt)),
    ];
    const lantern = sprite('lantern', width / 8, height * 0.6);
    return staged(landscape(width, height, 'night', 0.79), [
      { bitmap: lantern, x: width * 0.06 },
      { bitmap: mirrored(lantern), x: width * 0.94 },
      ...figures.map((bitmap, index) => ({
        bitmap,
        x: width * (0.1 + (0.8 * (index + 1)) / (figures.length + 1)),
      })),
    ]);
  };
}

interface PeopleProps {
  visitor: Visitor;
  /** It replaces the bottom lines. */
  question?: Table['footer'];
  onBack(): void;
}

/** Who is at the table, and all that has been said. It is the whole screen until the game starts. */
export function People({ visitor, question, onBack }: PeopleProps): ReactNode {
  const services = useServices();
  const theme = useTheme();
  const { width, height } = useBody();
  const { party, isHost } = visitor;
  const entries = peopleEntries(visitor, services, theme.ascii, onBack);
  const [index] = useSelection(entries.length, 5);
  const { action, removable, help } = entries[index];
  const [news, setNews] = useState<string>();
  const [doomed, setDoomed] = useState<Member>();

  const attempt = (act: () => void): void => setNews(refusalOf(act));
  const settle = (isMeant: boolean): void => {
    setDoomed(undefined);
    if (isMeant && doomed) attempt(() => party.remove(doomed));
  };
  useConfirmation(doomed && settle);
  const toCopy = isHost ? 'join' : visitor.member;
  useKeys(({ is }) => {
    setNews(undefined);
    if (is(ACT) && action) attempt(action[1]);
    if (is(DISCARD)) setDoomed(removable);
    if (is(COPY) && toCopy) services.copy({ what: 'The command', text: joinCommand(party, toCopy) });
  });

  const room = height - invitationRows(visitor, width).length;
  const wanted = Math.max(LEAST_PANELS, Math.ceil(room / 2));
  const sceneHeight = theme.showArt && room - wanted >= 5 ? room - wanted : 0;
  const people = party.members.length;
  const rivals = party.rivals.join();
  const scene = useMemo(() => gatheringScene(people, rivals ? parseBelts(rivals) : []), [people, rivals]);
  const listWidth = Math.max(28, Math.round(width * 0.4));
  const chat = party.chat
    .slice(-room)
    .flatMap((remark) => wrapped(remarkLine(remark), width - listWidth - 4, remark.name ? {} : DIM));

  const hints: (KeyHint | undefined)[] = [
    action && [ACT, action[0]],
    removable && [DISCARD, 'remove'],
    toCopy && [COPY, 'copy'],
    toCopy && [TALK, 'chat'],
  ];
  const asking: Table['footer'] | undefined = doomed && {
    prompt: strong('theirs', `Remove ${doomed.name} for the rest of this game?`),
    keys: [
      [YES, 'remove'],
      [NO, 'keep'],
    ],
  };
  const footer = question ?? asking;
  const waiting = party.isDealing
    ? DEALING
    : party.match
      ? waitingFor(party)
      : 'Waiting for the game to start.';
  return (
    <Frame
      title={narrators[party.game].title}
      status={headcount(party)}
      prompt={footer?.prompt ?? (news ? tint('accent', news) : (!party.isDealing && help) || waiting)}
      keys={
        footer?.keys ?? [
          ...hints.filter((hint) => hint !== undefined),
          CHOOSE_KEYS,
          HELP_KEY,
          [BACK, party.match ? 'back' : 'leave'],
        ]
      }
    >
      <Backdrop scene={scene} width={width} height={sceneHeight} />
      <Invitation visitor={visitor} />
      <Box>
        <List
          width={listWidth}
          height={room - sceneHeight}
          title="The table"
          header=""
          items={entries}
          index={index}
          rowOf={({ label, note }, isSelected) => [
            { ...(isSelected && SELECTED), text: ` ${label}` },
            ' ',
            GAP,
            note,
            ' ',
          ]}
        />
        <Panel width={width - listWidth} height={room - sceneHeight} title={dim('Chat')} padding={1}>
          <Rows width={width - listWidth - 4} rows={chat.slice(2 + sceneHeight - room)} />
        </Panel>
      </Box>
    </Frame>
  );
}

import { Box } from 'ink';
import { useMemo, useState, type ReactNode } from 'react';
import { parseBelts, type Belt } from '#engine/belts.js';
import { refusalOf } from '#engine/util/errors.js';
import { range } from '#engine/util/lists.js';
import { DEALING, headcount, joinCommand, messageLine, waitingFor } from '#narration/room.js';
import { roundTitle } from '#narration/rounds.js';
import type { ChatMessage } from '#play/room/chat.js';
import type { Room } from '#play/room/room.js';
import { rivalsIn } from '#play/room/round.js';
import type { Visitor } from '#play/room/visitor.js';
import { mirrored } from '#ui/art/bitmap.js';
import { playerFigure } from '#ui/art/figures.js';
import { landscape, staged } from '#ui/art/landscape.js';
import { figureSize, type Scene } from '#ui/art/scenes.js';
import { sprite } from '#ui/art/sprites.js';
import { Fill } from '#ui/components/Fill.js';
import { CHOOSE_KEYS, Frame, HELP_KEY, useBody, yesOrNo } from '#ui/components/Frame.js';
import { List } from '#ui/components/List.js';
import { Panel, REST } from '#ui/components/Panel.js';
import { Backdrop, LEAST_SCENE } from '#ui/components/Picture.js';
import type { BottomLines } from '#ui/components/pinned.js';
import { Column, Line, selectedIf, Text } from '#ui/components/Text.js';
import { useSelection } from '#ui/hooks/useSelection.js';
import { BACK, CONFIRM, COPY, DISCARD, LEFT, RIGHT, TALK, type KeyHint } from '#ui/input/actions.js';
import { useConfirmation } from '#ui/input/useConfirmation.js';
import { stepOf, useKeys } from '#ui/input/useKeys.js';
import { useServices } from '#ui/services.js';
import { linesOf } from '#ui/text/fitting.js';
import { useTheme } from '#ui/theme/theme.js';
import { Invitation } from './Invitation.js';
import { peopleEntries, type PeopleActions } from './peopleEntries.js';
import { TallyPanel, winnersIn } from './Tally.js';

/** The least height of the list and the chat. The scene has what they leave. */
const LEAST_PANELS = 11;
const INVITATION_HEIGHT = 4;

/** The people stand in a row under the night sky, as many as there is room for. */
function gatheringScene(people: number, rivals: Belt[]): Scene {
  return (width, height) => {
    const size = figureSize(width, height);
    const figures = [
      ...range(people).map((seat) => playerFigure(seat, 'stand', size)),
      ...rivals.map((belt, index) => playerFigure(people + index, 'stand', size, belt)),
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

function waitingLine(room: Room): string | undefined {
  if (room.phase.name === 'dealing') return DEALING;
  if (room.round) return waitingFor(room);
  return room.plan
    ? `Next: ${roundTitle(room.plan)}. Waiting for the game to start.`
    : 'The host is choosing a game.';
}

/** The latest that has been said. */
function ChatPanel({ messages }: { messages: ChatMessage[] }): ReactNode {
  return (
    <Panel {...REST} title="Chat">
      <Fill>
        {({ width, height }) =>
          messages
            .slice(-height)
            .flatMap((message) =>
              linesOf(messageLine(message), width).map((line) => ({ line, isNews: !message.name })),
            )
            .slice(-height)
            .map(({ line, isNews }, row) => (
              <Line key={row} tone={isNews ? 'dim' : undefined}>
                {line}
              </Line>
            ))
        }
      </Fill>
    </Panel>
  );
}

interface PeopleProps {
  visitor: Visitor;
  onBack(): void;
  onRivals(): void;
}

/** Who is at the table, and all that has been said. It is the whole screen between games. */
export function People({ visitor, onBack, onRivals }: PeopleProps): ReactNode {
  const services = useServices();
  const theme = useTheme();
  const { width, height } = useBody();
  const { room } = visitor;
  const [unconfirmed, setUnconfirmed] = useState<{ question: string; verb: string; act(): void }>();
  const confirm: PeopleActions['confirm'] = (question, verb, act) => setUnconfirmed({ question, verb, act });
  const entries = peopleEntries(visitor, services, theme, { toGame: onBack, toRivals: onRivals, confirm });
  const [index, select] = useSelection(entries.length, 5);
  const { action, cycle, removable, help } = entries[Math.min(index, entries.length - 1)];
  const [news, setNews] = useState<string>();

  const attempt = (act: () => void): void => setNews(refusalOf(act));
  const settle = (isMeant: boolean): void => {
    setUnconfirmed(undefined);
    if (isMeant && unconfirmed) attempt(unconfirmed.act);
  };
  useConfirmation(unconfirmed && settle);
  const toCopy = visitor.may('seeCodes') ? 'join' : visitor.person;
  useKeys((press) => {
    const { is } = press;
    setNews(undefined);
    if (is(LEFT, RIGHT)) cycle?.(stepOf(press, [LEFT], [RIGHT]));
    if (is(CONFIRM) && action) attempt(action[1]);
    if (is(DISCARD) && removable)
      confirm(`Remove ${removable.name}? The Join and Watch lines will change.`, 'remove', () =>
        visitor.remove(removable),
      );
    if (is(COPY) && toCopy) services.copy({ what: 'The command', text: joinCommand(room, toCopy) });
  });

  const people = room.present.length;
  const rivals = room.plan ? rivalsIn(room.plan).join() : '';
  const scene = useMemo(() => gatheringScene(people, rivals ? parseBelts(rivals) : []), [people, rivals]);
  const hints: (KeyHint | undefined)[] = [
    action && [CONFIRM, action[0]],
    removable && [DISCARD, 'remove'],
    toCopy && [COPY, 'copy'],
    toCopy && [TALK, 'chat'],
  ];
  const usual: BottomLines = {
    prompt: news ? (
      <Text tone="accent">{news}</Text>
    ) : (
      (room.phase.name !== 'dealing' && help) || waitingLine(room)
    ),
    keys: [
      ...hints.filter((hint) => hint !== undefined),
      CHOOSE_KEYS,
      HELP_KEY,
      [BACK, room.round ? 'back' : 'leave'],
    ],
  };
  const panelsHeight = Math.max(LEAST_PANELS, entries.length + 5, Math.ceil(height / 2));
  const hasScene = theme.showArt && panelsHeight + INVITATION_HEIGHT + LEAST_SCENE <= height;

  return (
    <Frame
      title={room.plan ? roundTitle(room.plan) : 'The table'}
      status={headcount(room)}
      {...(unconfirmed ? yesOrNo(unconfirmed.question, unconfirmed.verb, 'no') : usual)}
    >
      {hasScene && <Backdrop scene={scene} />}
      <Invitation visitor={visitor} />
      <Box {...(hasScene ? { height: panelsHeight, flexShrink: 0 } : REST)}>
        <Box width={Math.max(33, Math.round(width * 0.4))} flexDirection="column">
          <List
            title="People and choices"
            items={entries}
            index={index}
            onPick={select}
            headingOf={({ group }) => group}
          >
            {({ label, note }, isSelected) => (
              <>
                <Column {...selectedIf(isSelected)}> {label}</Column>
                <Line> {note}</Line>
              </>
            )}
          </List>
        </Box>
        <Box {...REST} flexDirection="column">
          {winnersIn(room).length > 0 && <TallyPanel room={room} most={Math.floor(height / 4)} />}
          <ChatPanel messages={room.chat.messages} />
        </Box>
      </Box>
    </Frame>
  );
}

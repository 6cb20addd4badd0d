import { Box } from 'ink';
import { useContext, useState, type ReactNode } from 'react';
import { refusalOf } from '#engine/util/errors.js';
import { messageLine, rejoinLine } from '#narration/room.js';
import type { ChatMessage } from '#play/room/chat.js';
import type { Visitor } from '#play/room/visitor.js';
import { lineDraftOf, LineEditor } from '#ui/components/LineEditor.js';
import { Overlay } from '#ui/components/Overlay.js';
import { Column, Line } from '#ui/components/Text.js';
import { useTimer } from '#ui/hooks/useTimer.js';
import { TALK } from '#ui/input/actions.js';
import { useInputCapture, useKeys } from '#ui/input/useKeys.js';
import { SizeContext } from '#ui/services.js';

const SHOWN_MS = 7000;
const LABEL = ' Say: ';

/** The keys that a line of text has no use for, which must not reach the game behind it. */
const IDLE_KEYS = ['Up', 'Down', 'PgUp', 'PgDn', 'Tab', 'Shift+Tab'];

function Speaking({ visitor, onDone }: { visitor: Visitor; onDone(): void }): ReactNode {
  const { columns } = useContext(SizeContext);
  const [draft, setDraft] = useState(lineDraftOf(''));
  const [refusal, setRefusal] = useState<string>();
  useInputCapture((input, press) => {
    setRefusal(undefined);
    if (press?.key === 'Esc') onDone();
    return 'mouse' in input || ['Esc', ...IDLE_KEYS].includes(press?.key ?? '');
  });

  const send = (): void => {
    const reason = refusalOf(() => visitor.say(draft.text));
    if (reason) setRefusal(reason);
    else onDone();
  };
  return (
    <Box>
      <Column width={LABEL.length} tone="accent" bold>
        {LABEL}
      </Column>
      {refusal && <Line tone="theirs">{refusal}</Line>}
      <Box display={refusal ? 'none' : 'flex'}>
        <LineEditor
          draft={draft}
          width={columns - LABEL.length}
          placeholder="Enter sends it, Esc does not"
          onChange={setDraft}
          onSubmit={send}
        />
      </Box>
    </Box>
  );
}

function Latest({ message, onRead }: { message: ChatMessage; onRead(): void }): ReactNode {
  useTimer(SHOWN_MS, onRead);
  return (
    <Line tone={message.name ? 'ours' : 'accent'} bold>
      {' '}
      {messageLine(message)}
    </Line>
  );
}

interface ChatLineProps {
  visitor: Visitor;
  showsLatest: boolean;
  /** In a contest the screen shows who is done, and the keys matter more. People's own words are still shown. */
  hidesNews: boolean;
  isSpeaking: boolean;
  setIsSpeaking(isSpeaking: boolean): void;
}

/** Takes the place of the row of keys: for typing a line of chat, and for a while after one has come. */
export function ChatLine({
  visitor,
  showsLatest,
  hidesNews,
  isSpeaking,
  setIsSpeaking,
}: ChatLineProps): ReactNode {
  const { rows } = useContext(SizeContext);
  const { latest } = visitor.room.chat;
  const [read, setRead] = useState(latest?.id);
  // The last guest to sit down skips the page that shows their Rejoin line. Without an SSH key they need it, so it is shown here.
  const { person, isHost, room } = visitor;
  const [rejoinReminder, setRejoinReminder] = useState(
    showsLatest && person && !person.key && !isHost ? rejoinLine(room, person) : undefined,
  );
  const isStale = latest?.moves !== undefined && latest.moves !== visitor.sharedGame?.match.moves;
  if ((isStale || !showsLatest || (hidesNews && !latest?.name)) && read !== latest?.id) setRead(latest?.id);
  const reminder = rejoinReminder && showsLatest ? { id: 0, text: rejoinReminder } : undefined;
  const fresh = latest?.id === read ? reminder : latest;
  const putAway = (): void => {
    setRead(latest?.id);
    setRejoinReminder(undefined);
  };

  useKeys(({ is }) => is(TALK) && visitor.may('chat') && setIsSpeaking(true));

  if (!isSpeaking && !fresh) return null;
  return (
    <Overlay top={rows - 1} height={1}>
      {isSpeaking ? (
        <Speaking visitor={visitor} onDone={() => setIsSpeaking(false)} />
      ) : (
        fresh && <Latest key={fresh.id} message={fresh} onRead={putAway} />
      )}
    </Overlay>
  );
}

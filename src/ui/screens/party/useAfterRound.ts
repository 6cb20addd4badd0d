import { PLAY_AGAIN } from '../../../narration/narrator.js';
import { AWAITING_HOST, hintsLines } from '../../../narration/party.js';
import type { Visitor } from '../../../play/party/visitor.js';
import { NO, REVIEW, YES, type Action, type KeyHint } from '../../input/actions.js';
import { useKeys } from '../../input/useKeys.js';
import { useServices } from '../../services.js';
import type { Table } from '../../table/view.js';
import { dim, strong } from '../../text/row.js';
import { useChallengeKey } from '../play/useChallengeKey.js';
import { tableKeys } from './company.js';

/** The keys and the bottom lines of a round whose end is on show. */
export function useAfterRound(
  visitor: Visitor,
  isOver: boolean,
): Required<Pick<Table['footer'], 'prompt' | 'keys'>> {
  const { navigation, keymap } = useServices();
  const { room, isHost, person } = visitor;
  const match = room.round?.matchOf(person);
  const challenge = useChallengeKey(match, isOver, person?.name);
  useKeys(({ is }) => {
    if (is(YES)) room.play();
    if (is(NO)) room.gather();
    if (is(REVIEW) && match) navigation.push({ to: 'review', save: match.save });
  }, isOver && isHost);

  const key = (action: Action): string => keymap.shortLabel(action).toUpperCase();
  const hints = hintsLines(room).map((line) => dim(` ${line}`));
  if (!isHost)
    return { prompt: hints.length > 0 ? hints : AWAITING_HOST, keys: [...challenge, ...tableKeys(visitor)] };
  const review: KeyHint[] = match ? [[REVIEW, 'review']] : [];
  return {
    prompt: [strong('text', `${PLAY_AGAIN} (${key(YES)}, or ${key(NO)} to choose)`), hints],
    keys: [[YES, 'again'], [NO, 'another game'], ...review, ...challenge, ...tableKeys(visitor)],
  };
}

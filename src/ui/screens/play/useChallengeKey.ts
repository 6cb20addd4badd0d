import { canChallenge, challengeLine } from '../../../play/matches/contests.js';
import type { Match } from '../../../play/matches/match.js';
import { CHALLENGE, type KeyHint } from '../../input/actions.js';
import { useKeys } from '../../input/useKeys.js';
import { useServices } from '../../services.js';

/** Shows and copies the line that challenges a friend to a finished battle, and gives the key's hint. */
export function useChallengeKey(match: Match | undefined, isOver: boolean, name?: string): KeyHint[] {
  const { copy } = useServices();
  const isOffered = isOver && match !== undefined && canChallenge(match);
  useKeys(
    ({ is }) =>
      is(CHALLENGE) && match && copy({ what: 'The challenge', text: challengeLine(match.save, name) }),
    isOffered,
  );
  return isOffered ? [[CHALLENGE, 'challenge']] : [];
}

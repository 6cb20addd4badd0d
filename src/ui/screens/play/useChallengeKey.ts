import { battleToShare, challengeLine, nameIn } from '#play/contests.js';
import type { Match } from '#play/matches/match.js';
import { CHALLENGE, type KeyHint } from '#ui/input/actions.js';
import { useKeys } from '#ui/input/useKeys.js';
import { useServices } from '#ui/services.js';

/** Shows and copies the line that challenges a friend to a finished battle, and gives the key's hint. */
export function useChallengeKey(match: Match | undefined, isOver: boolean, name?: string): KeyHint[] {
  const { copy, launcher, navigation } = useServices();
  const battle = isOver && match ? battleToShare(match) : undefined;
  useKeys(({ is }) => {
    if (!is(CHALLENGE) || !battle) return;
    const send = (sender: string): void =>
      copy({ what: 'The challenge', text: challengeLine(battle, sender) });
    const known = name ?? nameIn(battle) ?? launcher.storage.playerName();
    if (known) send(known);
    else navigation.push({ to: 'name', onName: send });
  }, battle !== undefined);
  return battle ? [[CHALLENGE, 'challenge']] : [];
}

import { useState } from 'react';
import type { PlayerControls } from '#play/matches/controls.js';
import type { Match } from '#play/matches/match.js';
import { useInputCapture } from '#ui/input/useKeys.js';

/** Why a move was not played. It is shown until the next key or click, or until what it was about has changed. */
export function useRefusal(
  match: Pick<Match, 'moves'>,
  controls: PlayerControls,
): [refusal: string | undefined, refuse: (text?: string) => void] {
  const situation = (): string => `${match.moves} ${controls.mayMove}`;
  const [refused, setRefused] = useState<{ text: string; situation: string }>();
  if (refused && refused.situation !== situation()) setRefused(undefined);
  useInputCapture(() => {
    setRefused(undefined);
    return false;
  }, refused !== undefined);
  return [refused?.text, (text) => setRefused(text ? { text, situation: situation() } : undefined)];
}

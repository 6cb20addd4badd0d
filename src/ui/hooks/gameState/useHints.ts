import { useCallback, useState } from 'react';
import type { Advice } from '#engine/advice.js';
import type { GameTypes } from '#engine/types.js';
import type { PlayerControls } from '#play/matches/controls.js';
import { NOT_YOUR_TURN, type Match } from '#play/matches/match.js';
import { useServices } from '#ui/services.js';
import { useAsync } from '../useAsync.js';

interface Hints<T extends GameTypes> {
  advice?: Advice<T['move']>;
  hintRequest?: object;
  idea?: string;
  /** The advice on the position shown, whether or not the screen has it yet. */
  question(): Promise<Advice<T['move']> | undefined>;
  /** Gives the reason, if Sensei may not be asked. */
  ask(): string | undefined;
  forget(): void;
}

/** What Sensei makes of the position after so many moves, and whether the player has asked to hear it. */
export function useHints<T extends GameTypes>(
  match: Match<T>,
  controls: PlayerControls,
  movesShown: number,
): Hints<T> {
  const { launcher, settings } = useServices();
  const [asked, setAsked] = useState<{ moves: number; idea?: string }>();
  const request = asked?.moves === match.moves ? asked : undefined;
  const hintRequest = request?.idea ? undefined : request;
  const hasAdvice = match.game.advise !== undefined;

  const { game } = match.save;
  const state = match.timeline.stateAfterMove(movesShown);
  const question = useCallback(
    (signal?: AbortSignal) => launcher.runner.run('advise', { game, state }, signal),
    [launcher, game, state],
  );
  return {
    advice: useAsync(hasAdvice && (settings.showOdds || hintRequest) ? question : undefined),
    hintRequest,
    idea: request?.idea,
    question,
    ask() {
      if (!hasAdvice || match.outcome) return undefined;
      if (!controls.mayMove) return NOT_YOUR_TURN;
      const { moves, nextIdea: idea } = match;
      const refusal = controls.takeHint();
      if (!refusal) setAsked({ moves, idea });
      return refusal?.refused;
    },
    forget: () => setAsked(undefined),
  };
}

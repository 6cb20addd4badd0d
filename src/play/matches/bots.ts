import { COMPUTER } from '#engine/players.js';
import { diceOf } from '../dice.js';
import type { JobRunner } from '../jobs/jobs.js';
import { adviceOn } from './advice.js';
import type { Match } from './match.js';
import { awaitsPerson, botOwning, botToMove, playInTurn } from './turns.js';

/** Plays one move for the computer, if one falls to it. */
export async function playBot(match: Match, runner: JobRunner): Promise<void> {
  const { state, moves, save, game } = match;
  const bot = botToMove(match);
  if (!bot) return;
  const move =
    game.seating.botMove(state, bot, diceOf(save, `rival ${moves}`)) ??
    (await adviceOn(match, runner))?.choices[0].move;
  // In a shared team, Sensei's move may be a person's to make. And its owner may have come back meanwhile.
  if (match.moves !== moves || !botToMove(match) || (!botOwning(match, move) && awaitsPerson(match))) return;
  if (game.seating.standIn.isHint) match.noteHint();
  playInTurn(match, move, moves, match.isHosted ? { by: COMPUTER } : {});
}

/** How many of a hosted game's hints are moves that Sensei made for someone. */
export function standInHints({ game, save }: Match): number {
  return game.seating.standIn.isHint ? save.turns.filter(({ by }) => by === COMPUTER).length : 0;
}

/** Moves for whoever is no person, each time after a pause, until the returned function is called. */
export function driveBots(match: Match, runner: JobRunner, pauseMs: () => number): () => void {
  let waiting: { timer: NodeJS.Timeout; state: unknown } | undefined;
  const playOn = (): void => {
    waiting = undefined;
    void playBot(match, runner);
  };
  // Only a move starts the pause again, or a guest who kept rejoining could hold the game up.
  const follow = (): void => {
    if (waiting?.state === match.state) return;
    clearTimeout(waiting?.timer);
    waiting = botToMove(match) && { timer: setTimeout(playOn, pauseMs()), state: match.state };
  };
  const unsubscribe = match.subscribe(follow);
  follow();
  return () => {
    unsubscribe();
    clearTimeout(waiting?.timer);
  };
}

/** Plays on, with no pause, until it is a person's move or the end. */
export async function playBots(match: Match, runner: JobRunner): Promise<void> {
  while (botToMove(match) && !awaitsPerson(match)) await playBot(match, runner);
}

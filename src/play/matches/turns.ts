import type { Refusal } from '#engine/game.js';
import type { Bot, Position } from '#engine/seating.js';
import type { GameTypes } from '#engine/types.js';
import { range } from '#engine/util/lists.js';
import type { Match, TurnMetadata } from './match.js';

// Whose move it is, by the game's seating. It is the same at one keyboard and at a hosted table.

/** By place, who plays it if no person does. */
function botsIn({
  game,
  state,
  save,
  isHosted,
}: Pick<Match, 'game' | 'state' | 'save' | 'isHosted'>): (Bot | undefined)[] {
  const players = game.seating.players(state);
  // Away from its table, a game keeps only the people whom its setup names.
  const members = save.party?.slice(0, isHosted ? undefined : players.length) ?? [];
  return range(Math.max(1, players.length, members.length)).map(
    (place) => players.at(place)?.belt ?? members.at(place)?.standIn,
  );
}

/** The places of all who have not been removed. */
export function presentIn(match: Parameters<typeof botsIn>[0]): number[] {
  return botsIn(match).flatMap((bot, place) => (bot === 'removed' ? [] : place));
}

function positionOf(match: Match): Position<GameTypes> {
  return {
    state: match.state,
    earlier: () => match.save.turns.map(({ move }, index) => [move, match.timeline.stateAfterMove(index)]),
    present: presentIn(match),
  };
}

/** The place whose move this is. Nothing, if it is anyone's. */
export function ownerOf(match: Match, move: unknown): number | undefined {
  return match.game.seating.ownerOf(move, positionOf(match));
}

export function botOwning(match: Match, move: unknown): Bot | undefined {
  const place = ownerOf(match, move);
  return place === undefined ? undefined : botsIn(match)[place];
}

/** Those with a move of their own to make, or if there are only moves that are anyone's, everyone. */
function placesToMove(match: Match): number[] {
  const position = positionOf(match);
  const moves = match.game.legalMoves(match.state);
  const owners = new Set(moves.flatMap((move) => match.game.seating.ownerOf(move, position) ?? []));
  return moves.length > 0 && owners.size === 0 ? position.present : [...owners].sort((a, b) => a - b);
}

export function peopleToMove(match: Match): number[] {
  const bots = botsIn(match);
  return placesToMove(match).filter((place) => !bots[place]);
}

// These two run on every frame, so they do not list the legal moves unless the game has a bot.

export function awaitsPerson(match: Match): boolean {
  return botsIn(match).some(Boolean) ? peopleToMove(match).length > 0 : !match.outcome;
}

export function botToMove(match: Match): Bot | undefined {
  const bots = botsIn(match);
  return bots.some(Boolean) ? placesToMove(match).flatMap((place) => bots[place] ?? [])[0] : undefined;
}

export function playInTurn(
  match: Match,
  move: unknown,
  after?: number,
  metadata?: TurnMetadata,
): Refusal | undefined {
  return match.play(move, match.game.seatsToMove(match.state)[0], after, metadata);
}

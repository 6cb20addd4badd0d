import { games } from '#engine/games/list.js';
import { positionsOf } from '#engine/history.js';
import { COMPUTER } from '#engine/players.js';
import type { SavedGame } from '#saves/format.js';
import type { Match } from './match.js';
import { presentIn } from './turns.js';

// At a table, people are credited with what they played, and with nothing else.

type Played = Pick<Match, 'save' | 'state'>;

/** The moves of one seat at a table, by their numbers from 1. */
export interface Share {
  own: number[];
  byComputer: number[];
}

function placesIn({ save, state }: Played): number[] {
  return presentIn({ game: games[save.game], state, save, isHosted: true });
}

function shareOut(played: Played): Share[] {
  const { save } = played;
  const { party = [], turns } = save;
  const game = games[save.game];
  const shares = party.map((): Share => ({ own: [], byComputer: [] }));
  const positions = positionsOf(game, save);
  const present = placesIn(played);
  for (const [index, { move, by }] of turns.entries()) {
    const earlier = (): [unknown, unknown][] =>
      turns.slice(0, index).map((turn, at) => [turn.move, positions[at]]);
    const owner = game.seating.ownerOf(move, { state: positions[index], earlier, present });
    // In a shared team, a person may also make a move that is anyone's, or finish a certain win for everyone.
    const signer = game.seating.teamwork ? party.findIndex(({ name }) => name === by) : -1;
    const share = shares.at(signer === -1 ? (owner ?? 0) : signer);
    share?.[by === COMPUTER ? 'byComputer' : 'own'].push(index + 1);
  }
  return shares;
}

const known = new WeakMap<SavedGame, Share[]>();

/** One for each person at a game's table, and none if it had no table. */
export function sharesOf(played: Played): Share[] {
  const { save } = played;
  const shares = known.get(save) ?? (save.party && !save.contest ? shareOut(played) : []);
  known.set(save, shares);
  return shares;
}

/** Whether a game counts for someone: they made a move, and no fewer than the computer made for them. */
export function isCredited(share?: Share): boolean {
  return !share || share.own.length >= Math.max(1, share.byComputer.length);
}

/** The share of this computer's own player, in a game that was played at a table. */
export function hostsShare(played: Played): Share | undefined {
  return sharesOf(played).find((_, place) => played.save.party?.[place].isHost);
}

/** The places that have won a finished game, whoever played them. */
export function winningPlaces(played: Played): number[] {
  const { save, state } = played;
  const game = games[save.game];
  return game.outcome(state) ? game.seating.winners({ state, present: placesIn(played) }) : [];
}

export function creditedWinners(played: Played): number[] {
  return winningPlaces(played).filter((place) => isCredited(sharesOf(played).at(place)));
}

/** Those of them who have names, computer rivals too. */
export function winnersOf(played: Played): string[] {
  const { save, state } = played;
  const players = games[save.game].seating.players(state);
  return save.contest
    ? []
    : creditedWinners(played).flatMap((place) => (players.at(place) ?? save.party?.at(place))?.name ?? []);
}

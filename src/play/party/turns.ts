import { TEAM_SIZE } from '../../engine/games/battle/model.js';
import { games, type GameId } from '../../engine/games/list.js';
import type { Bounds } from '../../engine/luck/random.js';
import { roomForPeople } from '../../engine/players.js';
import type { Member } from '../../saves/format.js';
import type { Match } from '../matches/match.js';

/** How many people a game has room for, beside so many computer rivals. */
export function roomAt(id: GameId, rivals: number = 0): Bounds {
  const { seats } = games[id];
  return seats ? roomForPeople(seats.fewest, rivals) : [1, TEAM_SIZE];
}

/** Those among whom a team is dealt out. */
export function sharersOf(members: Member[]): Member[] {
  return members.filter(({ standIn }) => standIn !== 'removed');
}

/** The person whose move this is. Nothing, if it is anyone's or a computer rival's. */
export function ownerOf({ game, state, save }: Match, members: Member[], move: unknown): Member | undefined {
  if (game.seats) return members[game.seatsToMove(state)[0]];
  const share = game.shareOf?.(
    move,
    save.turns.map((turn) => turn.move),
  );
  const sharers = sharersOf(members);
  return share === undefined ? undefined : sharers[share % sharers.length];
}

/** Those with a move of their own to make, or if there are only moves that are anyone's, everyone. */
export function awaitedIn(match: Match, members: Member[]): Member[] {
  const moves = match.game.legalMoves(match.state);
  const owners = new Set(moves.flatMap((move) => ownerOf(match, members, move) ?? []));
  const isAnyones = moves.length > 0 && owners.size === 0 && !match.game.seats;
  return members.filter((member) => !member.standIn && (isAnyones || owners.has(member)));
}

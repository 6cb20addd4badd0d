import { MAX_PUT_ASIDE, type SavedRoom } from '#saves/rooms.js';
import { fileNameOf } from '#saves/slot.js';
import type { Storage } from '../storage/storage.js';
import { winsWith, type Person, type Round } from './round.js';

/** What a room's file holds beside its people and its round, and the writing of that file. */
export class RoomFile {
  /** How many rounds came before the present one. */
  rounds: number;
  /** When the room was opened, or its tally last cleared. */
  tallySince: string;
  private putAside: string[][];
  private isStored: boolean;
  private readonly openedAt: string;

  constructor(
    private readonly folder: Storage['rooms'],
    saved?: SavedRoom,
    private readonly address?: SavedRoom['address'],
  ) {
    this.isStored = saved !== undefined;
    this.rounds = saved?.rounds ?? 0;

    this.putAside = saved?.putAside ?? [];
    this.openedAt = saved?.openedAt ?? new Date().toISOString();
    this.tallySince = saved?.tallySince ?? this.openedAt;
  }

  noteEnded(round: Round): void {
    this.rounds++;
    if (!round.isOver) this.putAside = [...this.putAside, filesOf(round)];
  }

  store(
    people: Person[],
    round: Round | undefined,
    rest: Pick<SavedRoom, 'door' | 'turnSeconds' | 'roundTurnSeconds' | 'noHints' | 'neverHints'>,
  ): void {
    const { openedAt, tallySince, rounds, address } = this;
    // A room that no guest has joined is not saved, or `host resume` would choose it over an older game.
    if (rounds === 0 && !round && people.every(({ isHost }) => isHost) && !this.isStored) return;
    this.isStored = true;
    // A round that is over is counted in the same write that drops its files, so no win is lost or counted twice.
    const winners = round?.isOver ? round.winners : [];
    this.folder.store({
      openedAt,
      tallySince,
      savedAt: new Date().toISOString(),
      people: people.map((person) => {
        const { name, isHost, key, code } = person;
        return { name, isHost, key, code, wins: winsWith(person, winners) };
      }),
      address,
      rounds: round?.isOver ? rounds + 1 : rounds,
      games: round && !round.isOver ? filesOf(round) : [],
      putAside: this.putAside.slice(-MAX_PUT_ASIDE),
      ...rest,
    });
  }
}

function filesOf({ matches }: Round): string[] {
  return matches.map(({ save }) => fileNameOf(save));
}

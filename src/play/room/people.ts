import type { Member } from '#saves/format.js';
import type { SavedRoom } from '#saves/rooms.js';
import { secret } from './door.js';
import { winsWith, type Person } from './round.js';

/** Everyone who has a name in a room, here or away, with their wins. */
export class People {
  all: Person[];
  private arrivals = 0;

  constructor(saved: SavedRoom['people'] = []) {
    this.all = saved.map((person) => ({
      ...person,
      code: person.code ?? secret(),
      queuePosition: this.joinQueue(),
      isRemembered: true,
    }));
  }

  /** A place in the queue for seats. It is taken on arrival, so that typing a name slowly does not lose it. */
  joinQueue(): number {
    return this.arrivals++;
  }

  add(member: Member, queuePosition: number = this.joinQueue()): Person {
    const person = { ...member, code: secret(), wins: 0, queuePosition };
    this.all = [...this.all, person];
    return person;
  }

  drop(person: Person): void {
    this.all = this.all.filter((other) => other !== person);
  }

  /** The people of a saved game, as this room knows them. One who was removed has a seat, but is not in the room. */
  recall(members: Member[]): Person[] {
    const unmatched = [...this.all];
    // A room that knows some of them, and not all, has removed the others since.
    const knowsAnyOfThem = members.some(
      ({ name, standIn }) => standIn !== 'removed' && this.all.some((known) => known.name === name),
    );
    return members.map((member) => {
      const place = unmatched.findIndex(({ name }) => name === member.name);
      if (member.standIn === 'removed' || (knowsAnyOfThem && place === -1))
        return { ...member, standIn: 'removed', code: secret(), wins: 0, queuePosition: 0 };
      const person = place === -1 ? this.add(member) : unmatched.splice(place, 1)[0];
      return Object.assign(person, { standIn: member.standIn, hints: member.hints, isRemembered: true });
    });
  }

  /** As many of those present as there is room for, those who have waited longest first. The first seat goes round. */
  seat(present: Person[], most: number, round: number): Person[] {
    const chosen = present.toSorted((a, b) => a.queuePosition - b.queuePosition).slice(0, most);
    for (const person of chosen) person.isRemembered = true;
    const seats = present.filter((person) => chosen.includes(person));
    return seats.map((_, place) => seats[(place + round) % seats.length]);
  }

  /** Counts a round's wins, sends its players to the back of the queue, and forgets what held only for it. */
  settle(seats: Person[], winners: Person[]): void {
    for (const person of seats.toSorted((a, b) => a.queuePosition - b.queuePosition))
      person.queuePosition = this.joinQueue();
    for (const person of this.all)
      Object.assign(person, {
        wins: winsWith(person, winners),
        standIn: undefined,
        hints: undefined,
      });
  }
}

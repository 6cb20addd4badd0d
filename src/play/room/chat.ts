const KEPT = 100;

/** A line of chat, or without a name, news of the table. */
export interface Remark {
  id: number;
  name?: string;
  text: string;
  /** If it is about one position, the number of moves that led there. */
  moves?: number;
}

export type Saying = Omit<Remark, 'id'>;

/** The latest of what has been said in a room. */
export class Chat {
  remarks: Remark[] = [];

  get latest(): Remark | undefined {
    return this.remarks.at(-1);
  }

  /** Each call of the function that this gives has the remarks made since the call before. */
  reader(): () => Remark[] {
    let heard = this.latest?.id ?? 0;
    return () => {
      const unheard = this.remarks.filter(({ id }) => id > heard);
      heard = this.latest?.id ?? heard;
      return unheard;
    };
  }

  add(saying: Saying): void {
    this.remarks = [...this.remarks.slice(1 - KEPT), { id: (this.latest?.id ?? 0) + 1, ...saying }];
  }
}

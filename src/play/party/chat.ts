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

export function withRemark(chat: Remark[], saying: Saying): Remark[] {
  return [...chat.slice(1 - KEPT), { id: (chat.at(-1)?.id ?? 0) + 1, ...saying }];
}

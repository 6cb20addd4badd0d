const KEPT = 100;

/** A line of chat, or without a name, news of the table. */
export interface Remark {
  id: number;
  name?: string;
  text: string;
}

export function withRemark(chat: Remark[], text: string, name?: string): Remark[] {
  return [...chat.slice(1 - KEPT), { id: (chat.at(-1)?.id ?? 0) + 1, name, text }];
}

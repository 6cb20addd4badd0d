const KEPT = 100;

/** A line of chat, or without a name, news of the table. */
export interface ChatMessage {
  id: number;
  name?: string;
  text: string;
  /** If it is about one position, the number of moves that led there. */
  moves?: number;
}

export type NewChatMessage = Omit<ChatMessage, 'id'>;

/** The latest of what has been said in a room. */
export class Chat {
  messages: ChatMessage[] = [];

  get latest(): ChatMessage | undefined {
    return this.messages.at(-1);
  }

  /** Each call of the function that this gives returns the messages sent since the call before. */
  reader(): () => ChatMessage[] {
    let heard = this.latest?.id ?? 0;
    return () => {
      const unheard = this.messages.filter(({ id }) => id > heard);
      heard = this.latest?.id ?? heard;
      return unheard;
    };
  }

  add(message: NewChatMessage): void {
    this.messages = [...this.messages.slice(1 - KEPT), { id: (this.latest?.id ?? 0) + 1, ...message }];
  }
}

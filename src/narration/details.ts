/** Names under a heading, each with its full wording. */
export interface DetailGroup {
  heading: string;
  about?: string;
  /** Figures, under a row of headings, with a name at the start of each row. */
  table?: string[][];
  entries: [name: string, meaning: string][];
}

/** All that a screen has only the room to hint at. */
export interface Details {
  title: string;
  groups: DetailGroup[];
}

/** One of the game's own words, and the sentence that teaches it. */
export type Word = [name: string, meaning: string];

export const SENSEI: Word = ['Sensei', 'your teacher, who knows the best move.'];
export const ACCURACY_MEANING = "100% is Sensei's play, however the dice fall.";
export const SKILL: Word = ['Skill', 'win chance that a choice cost.'];
export const LUCK: Word = ['Luck', 'what the dice gave or took.'];

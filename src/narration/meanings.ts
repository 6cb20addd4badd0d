// What the figures of a review mean.

export const ACCURACY_MEANING = "100% is Sensei's play, however the dice fall.";
export const SKILL_AND_LUCK = 'Skill is what a choice cost. Luck is what the dice did.';

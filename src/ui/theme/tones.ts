import type { Mood } from '#narration/narrator.js';
import type { Tone } from './palettes.js';

// The tones in which news and figures are shown.

/** Words, and the tone to show them in. */
export interface Toned {
  text: string;
  tone: Tone;
}

const MOOD_TONES: Record<Mood, Tone> = { good: 'ours', bad: 'theirs', notable: 'accent', quiet: 'dim' };

export function toneOfMood(mood?: Mood): Tone {
  return mood ? MOOD_TONES[mood] : 'text';
}

export function toneOfChance(chance: number): Tone {
  if (chance >= 2 / 3) return 'ours';
  return chance >= 1 / 3 ? 'accent' : 'theirs';
}

export function toneOfChange(change: number): Tone {
  if (change === 0) return 'dim';
  return change > 0 ? 'ours' : 'theirs';
}

import type { Line } from './narrator.js';

export function exclamation(isGood: boolean): string {
  return isGood ? 'GREAT!' : 'OH NO!';
}

/** The screen shows a line of up to this length whole, so a narrow log need not repeat it. */
const SHOWN_WHOLE = 140;

export function tellFortune(isGood: boolean, line: string): Line[] {
  return [
    { picture: { face: isGood ? 'smile' : 'frown' } },
    {
      text: `${exclamation(isGood)} ${line}`,
      brief: line.length <= SHOWN_WHOLE ? ` ${exclamation(isGood)}` : undefined,
      mood: isGood ? 'good' : 'bad',
    },
  ];
}

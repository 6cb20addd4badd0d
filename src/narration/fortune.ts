import type { Line } from './narrator.js';

function exclamation(isGood: boolean): string {
  return isGood ? 'GREAT!' : 'OH NO!';
}

export function fortuneSentence(isGood: boolean, line: string): string {
  return `${exclamation(isGood)} ${line}`;
}

/** The screen shows a line of up to this length whole, so a narrow log need not repeat it. */
const SHOWN_WHOLE = 140;

export function tellFortune(isGood: boolean, line: string): Line[] {
  return [
    { picture: { face: isGood ? 'smile' : 'frown' } },
    {
      text: fortuneSentence(isGood, line),
      brief: line.length <= SHOWN_WHOLE ? ` ${exclamation(isGood)}` : undefined,
      mood: isGood ? 'good' : 'bad',
    },
  ];
}

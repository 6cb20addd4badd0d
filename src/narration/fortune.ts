import type { Line } from './narrator.js';

function exclamation(isGood: boolean): string {
  return isGood ? 'GREAT!' : 'OH NO!';
}

export function fortuneSentence(isGood: boolean, line: string): string {
  return `${exclamation(isGood)} ${line}`;
}

export function tellFortune(isGood: boolean, line: string): Line[] {
  return [
    { picture: { face: isGood ? 'smile' : 'frown' } },
    {
      text: fortuneSentence(isGood, line),
    },
  ];
}

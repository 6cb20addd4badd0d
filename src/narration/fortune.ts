import type { Line } from './narrator.js';

export function exclamation(isGood: boolean): string {
  return isGood ? 'GREAT!' : 'OH NO!';
}

export function tellFortune(isGood: boolean, line: string): Line[] {
  return [
    { picture: { face: isGood ? 'smile' : 'frown' } },
    { text: `${exclamation(isGood)} ${line}`, mood: isGood ? 'good' : 'bad' },
  ];
}

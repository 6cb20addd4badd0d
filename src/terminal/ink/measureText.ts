import widestLine from './widestLine.js';

/** Stands in for Ink's own, which keeps every text it has ever measured and so grows with each game. */
export default function measureText(text: string): { width: number; height: number } {
  return text === '' ? { width: 0, height: 0 } : { width: widestLine(text), height: text.split('\n').length };
}

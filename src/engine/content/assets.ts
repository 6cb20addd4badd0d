import { MAX_TEXT_FILE, meaningfulLines, type TextLine } from './decode.js';
import { assetPath, readFile } from './files.js';

function readAsset(...parts: string[]): TextLine[] {
  return readFile(assetPath(...parts), MAX_TEXT_FILE, meaningfulLines);
}

export function assetLines(name: string): string[] {
  return readAsset(name).map(({ text }) => text);
}

/** The drawings in one file of `assets/art/`: blocks of rows, one letter to a pixel, with blank lines between. */
export function loadDrawings(name: string): string[][] {
  const drawings: string[][] = [];
  let previous = -1;
  for (const { text, number } of readAsset('art', `${name}.txt`)) {
    if (number !== previous + 1) drawings.push([]);
    drawings[drawings.length - 1].push(text);
    previous = number;
  }
  return drawings;
}

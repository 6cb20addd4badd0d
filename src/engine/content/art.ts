import { MAX_TEXT_FILE, meaningfulLines } from './decode.js';
import { assetPath, readFile } from './files.js';

/** The drawings in one file of `assets/art/`: blocks of rows, one letter to a pixel, with blank lines between. */
export function loadDrawings(name: string): string[][] {
  return readFile(assetPath('art', `${name}.txt`), MAX_TEXT_FILE, (bytes) => {
    const drawings: string[][] = [];
    let previous = -1;
    for (const { text, number } of meaningfulLines(bytes)) {
      if (number !== previous + 1) drawings.push([]);
      drawings[drawings.length - 1].push(text);
      previous = number;
    }
    return drawings;
  });
}

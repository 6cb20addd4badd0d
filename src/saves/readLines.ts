import { readFileSync } from 'node:fs';
import { ignoringFailure } from '#engine/util/errors.js';

export function readLines(file: string): string[] {
  return (ignoringFailure(() => readFileSync(file, 'utf8')) ?? '').split('\n').filter(Boolean);
}

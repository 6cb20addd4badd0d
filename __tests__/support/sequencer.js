import { basename, dirname } from 'node:path';
import Sequencer from '@jest/test-sequencer';

const isEndToEnd = ({ path }) => Number(basename(dirname(path)) === 'e2e');

/** A first run goes by size, and so would leave one core with a short, slow end-to-end file at the very end. */
export default class extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => isEndToEnd(b) - isEndToEnd(a));
  }
}

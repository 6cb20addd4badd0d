import { pipsOf } from '#engine/luck/dice.js';
import { inSteps, range, sampledIndexes } from '#engine/util/lists.js';
import type { Picture } from '#narration/narrator.js';

const FACES = {
  smile: String.raw`
   .-"""""""-.
  /   ^   ^   \
 |             |
 |  \       /  |
  \  '-----'  /
   '-.......-'`,
  frown: String.raw`
   .-"""""""-.
  /   o   o   \
 |    '        |
 |    _____    |
  \  /     \  /
   '-.......-'`,
};

export function drawPicture(picture: Picture): string[] {
  if ('face' in picture) return FACES[picture.face].split('\n').slice(1);
  const rows = pipsOf(picture.die).map((row) => `| ${row.map((pip) => (pip ? 'o' : ' ')).join(' ')} |`);
  return ['+-------+', ...rows, '+-------+'];
}

const CHART_ROWS = 6;
const CHART_COLUMNS = 66;

/** One mark for each value, or for an even sample of them if there are too many. */
export function drawChart(
  values: number[],
  min: number,
  max: number,
  label: (value: number) => string,
): string[] {
  const step = Math.max(1, Math.min(3, Math.floor(CHART_COLUMNS / values.length)));
  const levels = sampledIndexes(values.length, CHART_COLUMNS).map((index) =>
    inSteps((max - values[index]) / (max - min || 1), CHART_ROWS - 1),
  );
  return range(CHART_ROWS).map((row) => {
    const axis = row === 0 || row === CHART_ROWS - 1 ? label(row === 0 ? max : min) : '';
    const marks = levels.map((level) => (level === row ? '*' : ' ').padStart(step));
    return `${axis.padStart(8)} |${marks.join('')}`.trimEnd();
  });
}

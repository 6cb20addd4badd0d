import { assetLines } from '#engine/content/assets.js';
import { sum } from '#engine/util/lists.js';
import { memoize } from '#engine/util/memoize.js';
import type { SpriteName } from '#ui/art/sprites.js';

/** What a grid stands on, in the letters of the palette. */
export interface Landscape {
  /** The ground, and the marks on it. */
  ground: string;
  /** The water, and the light on it. */
  stream?: string;
  props: SpriteName[];
}

const rowsOf = memoize(
  1,
  () => '',
  () => assetLines('landscapes.txt').map((line) => line.split('|').map((field) => field.trim().split(' '))),
);

/** One that suits a map's name. Any other name gets one too, and always the same. */
export function landscapeFor(name: string): Landscape {
  const rows = rowsOf();
  const suited = rows.find(([words]) => words.some((word) => name.toLowerCase().includes(word)));
  const [, [ground], [stream], props] = suited ?? rows[sum([...Buffer.from(name)]) % rows.length];
  return {
    ground,
    stream: stream === '-' ? undefined : stream,
    props: props.map((prop): SpriteName => `prop-${prop}`),
  };
}

import { useLayoutEffect, useReducer, useRef, type ReactNode } from 'react';
import type { Word } from '#narration/glossary.js';
import { useServices } from '../services.js';
import type { Area } from '../windowSizes.js';
import { paddingAt, Panel } from './Panel.js';
import { leadingName } from './paragraph.js';
import { strong, type Row } from './row.js';
import { Rows } from './Rows.js';

/** A few at a time. */
const MOST_WORDS = 4;

function rowsOf([name, meaning]: Word, width: number): Row[] {
  return leadingName(`${name}: ${meaning}`, 'accent', width);
}

function textWidthIn(width: number): number {
  return width - 2 - 2 * paddingAt(width);
}

/**
 * The first few of these words that the player has not been taught, as rows for a panel of at most this size. Those on
 * show count as taught once `step` changes, as it does with a move. No key is ever held up.
 */
export function useNewWords(words: Word[], step: unknown, { width, height }: Area): Row[] {
  const { learnt, launcher } = useServices();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const unknown = words.filter(([name]) => !learnt.has(name)).slice(0, MOST_WORDS);
  const blocks = unknown.map((word) => rowsOf(word, textWidthIn(width)));
  const count = blocks.filter((_, last) => blocks.slice(0, last + 1).flat().length <= height - 2).length;

  // An animation hides the words a moment before the step changes, so it is the last that were shown which count.
  const shown = useRef<{ step: unknown; names: string[] }>({ step, names: [] });
  useLayoutEffect(() => {
    const { step: before, names } = shown.current;
    const isOver = before !== step;
    if (isOver && names.length > 0) {
      names.forEach((name) => learnt.add(name));
      launcher.storage.noteLearnt(names);
      shown.current = { step, names: [] };
      redraw();
    } else if (isOver || count > 0)
      shown.current = { step, names: unknown.slice(0, count).map(([name]) => name) };
  });
  return blocks.slice(0, count).flat();
}

export function NewWords({ width, height, rows }: Area & { rows: Row[] }): ReactNode {
  return (
    <Panel width={width} height={height} title={strong('accent', 'New words')} padding={paddingAt(width)}>
      <Rows width={textWidthIn(width)} rows={rows} />
    </Panel>
  );
}

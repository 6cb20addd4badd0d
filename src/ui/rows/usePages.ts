import { useState } from 'react';
import { chunk } from '#engine/util/lists.js';
import { PAGE_DOWN } from '../input/actions.js';
import { useInputCapture } from '../input/useKeys.js';
import { useServices } from '../services.js';
import { tint, type Row } from './row.js';

/** Rows that do not fit go on to further pages. It gives the page on show, and a footer that says how to turn it. */
export function usePages(rows: Row[], height: number): [page: Row[], footer: Row] {
  const { keymap } = useServices();
  const pages = chunk(rows, height);
  const text = JSON.stringify(rows.at(0));
  const [turned, setTurned] = useState({ text, page: 0 });
  const page = turned.text === text ? turned.page % pages.length : 0;
  useInputCapture((_input, press) => {
    if (press?.is(PAGE_DOWN)) setTurned({ text, page: page + 1 });
    return press?.is(PAGE_DOWN) ?? false;
  }, pages.length > 1);

  const turn = `${keymap.shortLabel(PAGE_DOWN)} ${page + 1 < pages.length ? 'more' : 'back'}`;
  return [pages[page] ?? [], pages.length > 1 && tint('accent', turn)];
}

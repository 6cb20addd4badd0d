import { measureElement, type DOMElement } from 'ink';
import { useContext, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { ActiveContext, SizeContext } from '../services.js';
import type { Area } from '../windowSizes.js';

/** The size that flexbox has given a box. It is nothing at first, and known before the first frame is painted. */
export function useMeasured(): [RefObject<DOMElement | null>, Area] {
  const box = useRef<DOMElement>(null);
  const [area, setArea] = useState({ width: 0, height: 0 });
  // Asking for these has it measured again when the window changes, or the screen comes back into view.
  useContext(SizeContext);
  const isActive = useContext(ActiveContext);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- any render may have changed the layout
  useLayoutEffect(() => {
    const measured = box.current && isActive ? measureElement(box.current) : area;
    if (measured.width !== area.width || measured.height !== area.height) setArea(measured);
  });
  return [box, area];
}

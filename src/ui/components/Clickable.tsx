import { Box, type BoxProps, type DOMElement } from 'ink';
import { useRef, type ReactNode } from 'react';
import { useMouse } from '../input/useMouse.js';

/** Where a box is on the screen. Yoga knows only where it is within its parent. */
export function originOf(element: DOMElement): { left: number; top: number } {
  const parent = element.parentNode ? originOf(element.parentNode) : { left: 0, top: 0 };
  const { left = 0, top = 0 } = element.yogaNode?.getComputedLayout() ?? {};
  return { left: parent.left + left, top: parent.top + top };
}

interface ClickableProps extends BoxProps {
  /** Given the place of the click within the box. */
  onClick?(place: { column: number; row: number }): void;
  children: ReactNode;
}

/** A `Box` that hears the mouse. */
export function Clickable({ onClick, children, ...style }: ClickableProps): ReactNode {
  const box = useRef<DOMElement>(null);
  useMouse((mouse) => {
    const layout = box.current?.yogaNode?.getComputedLayout();
    if (mouse.action !== 'click' || !box.current || !layout) return;
    const { left, top } = originOf(box.current);
    const column = mouse.column - left;
    const row = mouse.row - top;
    if (column >= 0 && column < layout.width && row >= 0 && row < layout.height) onClick?.({ column, row });
  });
  return (
    <Box ref={box} flexDirection="column" flexShrink={0} {...style}>
      {children}
    </Box>
  );
}

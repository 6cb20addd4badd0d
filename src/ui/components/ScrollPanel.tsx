import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useMeasured } from '../hooks/useMeasured.js';
import { useSelection } from '../hooks/useSelection.js';
import { PAGE_DOWN } from '../input/actions.js';
import { useInputCapture } from '../input/useKeys.js';
import { useServices } from '../services.js';
import { useTheme } from '../theme/theme.js';
import { Panel, type PanelProps } from './Panel.js';
import { Text } from './Text.js';

interface ScrollPanelProps extends PanelProps {
  /** Where the arrows are spoken for, one key turns its pages. */
  isPaged?: boolean;
}

/** A panel whose contents may be too long for it. To start again at the top, give it a new `key`. */
export function ScrollPanel({ isPaged, footer, children, ...panel }: ScrollPanelProps): ReactNode {
  const { keymap } = useServices();
  const { glyphs } = useTheme();
  const [view, { height: visible }] = useMeasured();
  const [contents, { height: total }] = useMeasured();
  const hidden = Math.max(0, total - visible);
  const [top, scrollTo] = useSelection(hidden + 1, visible - 1, 0, !isPaged);
  const below = hidden - top;
  useInputCapture(
    (_input, press) => {
      if (press?.is(PAGE_DOWN)) scrollTo(below > 0 ? top + visible : 0);
      return press?.is(PAGE_DOWN) ?? false;
    },
    Boolean(isPaged) && hidden > 0,
  );

  const turn = `${keymap.shortLabel(PAGE_DOWN)} ${below > 0 ? 'more' : 'back'}`;
  const more = isPaged ? hidden > 0 && turn : below > 0 && `${glyphs.down} ${below} more`;
  return (
    <Panel
      flexShrink={1}
      {...panel}
      footer={more ? <Text tone="accent">{more}</Text> : footer}
      viewRef={view}
    >
      <Box
        ref={contents}
        marginTop={-top}
        marginBottom={top}
        flexDirection="column"
        flexShrink={0}
        width="100%"
      >
        {children}
      </Box>
    </Panel>
  );
}

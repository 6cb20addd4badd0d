import type { ReactNode } from 'react';
import type { Details } from '../../narration/details.js';
import { Frame, HELP_KEY, useBody } from '../components/Frame.js';
import { Panel } from '../components/Panel.js';
import { Rows } from '../components/Rows.js';
import { useSelection } from '../hooks/useSelection.js';
import { ACT, BACK, DETAILS, DOWN, HELP, UP, type KeyHint } from '../input/actions.js';
import { useKeys } from '../input/useKeys.js';
import { useServices } from '../services.js';
import { glossaryRows, wrapped } from '../text/paragraph.js';
import { dim, DIM, strong } from '../text/row.js';
import { useTheme } from '../theme/theme.js';

/** The full wording of what is on the screen underneath. */
export function DetailsPage({ title, groups }: Details): ReactNode {
  const { navigation } = useServices();
  const { glyphs } = useTheme();
  const { width, height } = useBody();
  const textWidth = Math.min(width - 4, 110);
  const rows = groups
    .filter(({ entries }) => entries.length > 0)
    .flatMap(({ heading, about, entries }) => [
      '',
      strong('ours', heading),
      ...(about ? wrapped(about, textWidth, DIM) : []),
      ...glossaryRows(entries, textWidth),
    ])
    .slice(1);
  const visible = height - 2;
  const [top] = useSelection(rows.length - visible + 1, visible - 1);
  useKeys(({ is }) => {
    if (is(DETAILS, BACK, ACT)) navigation.back();
    if (is(HELP)) navigation.push({ to: 'help', topic: 'keys' });
  });
  const below = rows.length - top - visible;
  const scroll: KeyHint[] = rows.length > visible ? [[[UP, DOWN], 'scroll']] : [];

  return (
    <Frame title="Details" subtitle={title} prompt="" keys={[...scroll, HELP_KEY, [DETAILS, 'close']]}>
      <Panel
        width={width}
        height={height}
        footer={below > 0 && dim(`${glyphs.down} ${below} more`)}
        padding={1}
      >
        <Rows width={textWidth} rows={rows.slice(top, top + visible)} />
      </Panel>
    </Frame>
  );
}

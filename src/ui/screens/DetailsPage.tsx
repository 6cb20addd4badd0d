import type { ReactNode } from 'react';
import { clamp } from '#engine/util/lists.js';
import type { Details } from '#narration/details.js';
import { BACK_KEYS, Frame, useBody } from '../components/Frame.js';
import { Panel } from '../components/Panel.js';
import { Rows } from '../components/Rows.js';
import { useSelection } from '../hooks/useSelection.js';
import { BACK, DETAILS, DOWN, HELP, UP, type KeyHint } from '../input/actions.js';
import { useKeys } from '../input/useKeys.js';
import { useServices } from '../services.js';
import { glossaryRows, wrapped } from '../text/paragraph.js';
import { column, dim, DIM, rightColumn, SELECTED, strong, toneOfChance, type Row } from '../text/row.js';
import { useTheme, type Look } from '../theme/theme.js';

function tableRows(table: string[][], width: number): Row[] {
  const nameWidth = Math.max(...table.map(([name]) => name.length));
  const each = clamp(Math.floor((width - nameWidth) / (table.at(-1)?.length ?? 1)), 5, 7);
  const lookOf = (figure: string): Look =>
    figure.endsWith('%') && figure !== '0%'
      ? { tone: toneOfChance(Number(figure.replace(/\D/g, '')) / 100) }
      : DIM;
  return table.map(([name, ...figures], index) => [
    column(name, nameWidth, SELECTED),
    figures.map((figure) => rightColumn(figure, each, index === 0 ? SELECTED : lookOf(figure))),
  ]);
}

/** The full wording of what is on the screen underneath. */
export function DetailsPage({ title, groups }: Details): ReactNode {
  const { navigation } = useServices();
  const { glyphs } = useTheme();
  const { width, height } = useBody();
  const textWidth = Math.min(width - 4, 110);
  const rows = groups
    .filter(({ entries, table }) => entries.length > 0 || table)
    .flatMap(({ heading, about, table, entries }) => [
      '',
      strong('ours', heading),
      ...(about ? wrapped(about, textWidth, DIM) : []),
      ...(table ? tableRows(table, textWidth) : []),
      ...glossaryRows(entries, textWidth),
    ])
    .slice(1);
  const visible = height - 2;
  const [top] = useSelection(rows.length - visible + 1, visible - 1);
  useKeys(({ is }) => {
    if (is(DETAILS, BACK)) navigation.back();
    if (is(HELP)) navigation.push({ to: 'help', topic: 'keys' });
  });
  const below = rows.length - top - visible;
  const scroll: KeyHint[] = rows.length > visible ? [[[UP, DOWN], 'scroll']] : [];

  return (
    <Frame title="Info" subtitle={title} prompt="" keys={[...scroll, ...BACK_KEYS]}>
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

import { Box } from 'ink';
import type { ReactNode } from 'react';
import { clamp } from '#engine/util/lists.js';
import type { Details } from '#narration/details.js';
import { BACK_KEYS, Frame, useBody } from '../components/Frame.js';
import { Glossary } from '../components/Glossary.js';
import { REST } from '../components/Panel.js';
import { Paragraph } from '../components/Paragraph.js';
import { ScrollPanel } from '../components/ScrollPanel.js';
import { Column, selectedIf } from '../components/Text.js';
import { BACK, DETAILS, DOWN, HELP, UP } from '../input/actions.js';
import { useKeys } from '../input/useKeys.js';
import { useServices } from '../services.js';
import type { Tone } from '../theme/palettes.js';
import { toneOfChance } from '../theme/tones.js';

function toneOfFigure(figure: string): Tone {
  return figure.endsWith('%') && figure !== '0%'
    ? toneOfChance(Number(figure.replace(/\D/g, '')) / 100)
    : 'dim';
}

function Table({ table }: { table: string[][] }): ReactNode {
  const nameWidth = Math.max(...table.map(([name]) => name.length));
  const each = clamp(Math.floor((useBody().width - 4 - nameWidth) / (table.at(-1)?.length ?? 1)), 5, 7);
  return table.map(([name, ...figures], row) => (
    <Box key={row}>
      <Column width={nameWidth} tone="accent" bold>
        {name}
      </Column>
      {figures.map((figure, place) => (
        <Column key={place} width={each} align="right" {...selectedIf(row === 0, toneOfFigure(figure))}>
          {figure}
        </Column>
      ))}
    </Box>
  ));
}

/** The full wording of what is on the screen underneath. */
export function DetailsPage({ title, groups }: Details): ReactNode {
  const { navigation } = useServices();
  const { width } = useBody();
  useKeys(({ is }) => {
    if (is(DETAILS, BACK)) navigation.back();
    if (is(HELP)) navigation.push({ to: 'help', topic: 'keys' });
  });
  const filled = groups.filter(({ entries, table }) => entries.length > 0 || table);
  return (
    <Frame title="Info" subtitle={title} prompt="" keys={[[[UP, DOWN], 'scroll'], ...BACK_KEYS]}>
      <ScrollPanel {...REST}>
        <Box flexDirection="column" rowGap={1} width={Math.min(width - 4, 110)}>
          {filled.map(({ heading, about, table, entries }, index) => (
            <Box key={index} flexDirection="column">
              <Paragraph tone="ours" bold>
                {heading}
              </Paragraph>
              {about && <Paragraph tone="dim">{about}</Paragraph>}
              {table && <Table table={table} />}
              <Glossary entries={entries} />
            </Box>
          ))}
        </Box>
      </ScrollPanel>
    </Frame>
  );
}

import { Box } from 'ink';
import type { ReactNode } from 'react';
import { displayWidth } from '#terminal/width.js';
import { Paragraph } from './Paragraph.js';
import { Column } from './Text.js';

/** Names in a column, each with its meaning beside it. */
export function Glossary({ entries }: { entries: [name: string, meaning: string][] }): ReactNode {
  const nameWidth = Math.max(0, ...entries.map(([name]) => displayWidth(name))) + 2;
  return entries.map(([name, meaning], index) => (
    <Box key={index}>
      <Column width={nameWidth} tone="accent" bold>
        {name}
      </Column>
      <Paragraph>{meaning}</Paragraph>
    </Box>
  ));
}

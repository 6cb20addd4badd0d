import type { BoxProps } from 'ink';
import type { ReactNode } from 'react';
import { Paragraph } from './Paragraph.js';
import { ScrollPanel } from './ScrollPanel.js';
import { Text } from './Text.js';

export function SenseiNote({ note, ...size }: BoxProps & { note: string }): ReactNode {
  return (
    <ScrollPanel
      key={note}
      {...size}
      isPaged
      tone="accent"
      title={
        <Text tone="accent" bold>
          Sensei
        </Text>
      }
    >
      <Paragraph>{note}</Paragraph>
    </ScrollPanel>
  );
}

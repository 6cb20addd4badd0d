import type { ReactNode } from 'react';
import { inSteps } from '#engine/util/lists.js';
import type { Tone } from '../theme/palettes.js';
import { useTheme } from '../theme/theme.js';
import { Line, Text } from './Text.js';

interface BarProps {
  /** From 0 to 1. Anything above 0 shows, so that a ninja on her last point does not look beaten. */
  share: number;
  width: number;
  tone: Tone;
  /** Whether it fills from the right. */
  isMirrored?: boolean;
}

export function Bar({ share, width, tone, isMirrored }: BarProps): ReactNode {
  const { barFull, barEmpty } = useTheme().glyphs;
  const length = Math.max(0, width);
  const filled = inSteps(share, length);
  const rest = <Text tone="frame">{barEmpty.repeat(length - filled)}</Text>;
  return (
    <Line tone={tone}>
      {isMirrored && rest}
      {barFull.repeat(filled)}
      {!isMirrored && rest}
    </Line>
  );
}

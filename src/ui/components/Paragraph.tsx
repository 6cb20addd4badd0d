import chalk from 'chalk';
import { Transform } from 'ink';
import type { ReactNode } from 'react';
import colorize from '#terminal/ink/colorize.js';
import { keepingSectionsWhole, NO_BREAK_SPACE } from '../text/fitting.js';
import type { Tone } from '../theme/palettes.js';
import { useTheme } from '../theme/theme.js';

interface ParagraphProps {
  tone?: Tone;
  bold?: boolean;
  /** The tone of its first words, up to a colon, as in "Archer: ...". */
  leadTone?: Tone;
  children: string;
}

/** Prose. Where a line ends at the very edge, Ink starts the next with the space between them, which this drops. */
export function Paragraph({ tone, bold, leadTone, children }: ParagraphProps): ReactNode {
  const { colorOf } = useTheme();
  const finished = (line: string, index: number): string => {
    const words = line.trimStart().replaceAll(NO_BREAK_SPACE, ' ');
    const lead = leadTone && index === 0 ? words.split(':')[0] : '';
    const rest = colorize(words.slice(lead.length), tone && colorOf(tone), 'foreground');
    return (
      chalk.bold(colorize(lead, leadTone && colorOf(leadTone), 'foreground')) +
      (bold ? chalk.bold(rest) : rest)
    );
  };
  return <Transform transform={finished}>{keepingSectionsWhole(children)}</Transform>;
}
